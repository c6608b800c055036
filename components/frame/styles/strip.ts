import { css } from 'lit';

export const strip = css`
  .strip,
  .riders,
  .aside {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
    font-size: 13px;
  }

  .strip {
    flex: none;
  }

  .chip {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    max-width: 100%;
    min-height: 26px;
    padding: 0 0.5em;
    border-radius: calc(var(--_inner) * 0.75);
    background: var(--_wash);
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .strip .chip {
    flex: auto;
  }

  .short {
    display: none;
  }

  @container frame (width < 400px) {
    .long {
      display: none;
    }

    .short {
      display: block;
    }

    .strip {
      font-size: 12px;
    }
  }

  .chip span {
    color: var(--_soft);
    font-weight: 500;
  }

  .chip b {
    unicode-bidi: plaintext;
  }

  .strip :is([part='limit'], [part='target']) b {
    font-size: 16px;
  }

  .aside {
    order: -1;
    align-items: stretch;
  }

  .strip .aside {
    width: 100%;
  }

  .exit {
    flex: auto;
    padding: 0 10px;
  }

  .exit .icon {
    width: 16px;
  }

  /* Half above the board, so that one can come in the middle of a game and move nothing. */
  .riders {
    position: absolute;
    z-index: 1;
    top: max(0px, 50cqh - 50cqw / var(--_ratio, 1));
    left: max(0px, 50cqw - 50cqh * var(--_ratio, 1));
    max-width: 100%;
    margin: -8px 0 0 10px;
    align-items: start;
    font-size: 11px;
    pointer-events: none;
  }

  /* They follow the edge of a board that has made room. */
  [data-berth='below']:not([data-bare]) .riders {
    translate: 0
      calc(min(50cqh, 50cqw / var(--_ratio, 1)) * (1 - var(--_shrunk)) - var(--_taken) / 2);
    transition: translate 0.25s var(--_wait, 0s);
  }

  [data-wide] .riders {
    margin-top: -5px;
  }

  [data-bare] .riders {
    margin: 2px;
    gap: 2px;
    font-size: clamp(10px, 4cqw, 14px);
  }

  .riders :is(.chip, .exit) {
    min-height: 1.4em;
    background: var(--_paper);
    box-shadow: 0 0 0 1px var(--_line);
  }

  .riders .aside {
    align-items: start;
  }

  .riders button.exit {
    min-height: 44px;
    pointer-events: auto;
  }

  .riders .chip.slight {
    background: #ffd76a;
    color: #463100;
    box-shadow: none;
  }

  .frame .chip.urgent {
    --_soft: #fff;
    background: #cf2440;
    color: #fff;
  }

  [data-urgent] .board {
    box-shadow:
      0 0 0 2px #e5354f,
      0 0 12px #e5354f99;
  }

  [data-wide] .strip {
    grid-area: strip;
  }

  /* The clock of a timed game has stopped. */
  [data-concealed] :is(.board, .panel) > * {
    opacity: 0;
    visibility: hidden;
  }
`;
