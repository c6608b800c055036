import { css } from 'lit';

/** The numbers that these use come from `card-place.ts`. */
export const card = css`
  .stage .veil {
    position: absolute;
    z-index: 1;
    pointer-events: none;
  }

  .message,
  .words {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px 14px;
    text-align: center;
  }

  .message {
    pointer-events: auto;
  }

  .words {
    flex: auto;
    align-items: baseline;
    gap: 0 10px;
    color: var(--_soft);
    font-size: 14px;
  }

  .ready:not(.told) .words,
  .count .choices {
    display: none;
  }

  .words .headline,
  .result,
  .note {
    color: var(--_ink);
  }

  .result,
  .note {
    font-weight: 650;
  }

  .message .own {
    width: 100%;
    max-height: max(130px, 70cqh - 90px);
  }

  .message .choices {
    flex: auto;
    flex-wrap: nowrap;
    gap: 6px;
  }

  .message button {
    padding: 0 12px;
  }

  .message .link {
    flex: 1 1 100%;
    background: none;
    box-shadow: inset 0 0 0 1px var(--_line);
    font-size: 14px;
  }

  .choices .brief {
    flex: 0 0 44px;
    padding: 0;
  }

  .brief .flash {
    inset: 0;
    font-size: 10px;
  }

  @container frame (width < 400px) {
    .choices:has(.brief) > :not(.brief) .icon {
      display: none;
    }
  }

  @container frame (width < 300px) {
    .message button:not(.brief) {
      padding: 0 6px;
      font-size: 13px;
    }

    .message button:not(.brief) .icon {
      display: none;
    }
  }

  /* Where there is the width, the buttons stand beside the words. */
  @container stage (width > 520px) {
    [data-berth='below'] .words {
      flex: 1 1 200px;
      max-width: fit-content;
    }

    [data-berth='below'] .message .choices {
      flex: none;
    }

    [data-berth='below'] .message button:not(.brief) {
      padding: 0 20px;
    }
  }

  /* So does Start where the board has no height to spare. */
  @container stage (height < 190px) {
    [data-berth='below']:not([data-padded]) .ready .message {
      column-gap: 6px;
    }

    [data-berth='below']:not([data-padded]) .ready .words {
      flex: 1 1 130px;
    }

    [data-berth='below']:not([data-padded]) .ready .choices {
      flex: none;
    }
  }

  /* In the toolbar. */
  .gap .message {
    max-width: 150px;
    margin: auto;
    background: none;
  }

  .gap .primary {
    gap: 2px;
    padding: 0 10px 0 4px;
    white-space: nowrap;
  }

  /* Afloat. */
  [data-berth='afloat'] .message {
    position: absolute;
    left: calc(8px + (100% - 16px) * var(--_across, 0.5));
    top: calc(8px + (100% - 16px) * var(--_down, 0.5));
    translate: calc(-100% * var(--_across, 0.5)) calc(-100% * var(--_down, 0.5));
    width: max-content;
    max-width: calc(100cqw - 16px);
    flex-wrap: nowrap;
    padding: 4px 4px 4px 14px;
    border-radius: calc(var(--_inner) + 4px);
  }

  [data-berth='afloat'] .choices {
    flex-shrink: 0;
  }

  [data-berth='afloat'] .paused {
    background: #14121f26;
  }

  [data-berth='afloat'] :is(.ready:not(.told) .message, .message.terse) {
    padding: 2px;
  }

  .mute .choices span,
  .veil:not(.count) .terse .words {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .stage .mute .choices .primary {
    padding: 0;
  }

  .stage .mute .choices .primary .icon {
    display: block;
  }

  [data-berth='afloat'] .count .message {
    width: min(64px, 40cqmin);
    padding: 0;
    aspect-ratio: 1;
    border-radius: 50%;
    pointer-events: none;
  }

  .count .headline {
    font-size: min(38px, 26cqmin);
  }

  /* Below a board that has made room. The last move is seen first. */
  [data-card~='ended'] {
    --_wait: var(--_finale, 0.35s);
  }

  [data-berth='below'] .board {
    scale: var(--_shrunk);
    translate: 0 calc(var(--_taken) / -2);
    transition-delay: var(--_wait, 0s);
  }

  [data-berth='below'] .veil {
    inset: auto 0 calc(-1 * var(--_drop, 0px));
  }

  [data-berth='below'] .message {
    max-width: 860px;
    min-height: calc(var(--_drop, 0px) - 8px);
    margin: auto;
    align-content: center;
    border-radius: var(--_inner);
  }

  [data-berth='below'][data-bare] {
    background: var(--_paper);
  }

  [data-berth='below'][data-bare] .message {
    padding: 0 6px 6px;
  }

  [data-berth='below'] .stage .covering {
    padding: 8px;
    box-shadow: 0 0 0 1px var(--_line);
  }

  [data-berth='below']:not([data-wide]) .pad > * {
    visibility: hidden;
    transition: visibility 0s var(--_wait, 0s);
  }

  [data-berth='below'] .vital {
    margin-bottom: var(--_taken);
  }

  .ended {
    animation: appear 0.25s calc(var(--_wait) + 0.1s) backwards;
  }

  /* A finger that was still playing presses nothing, with or without motion. */
  .ended .message {
    animation: untouchable calc(var(--_wait) + 0.25s) !important;
  }

  /* Solid colours behind the board, since a tint of yellow over a dark one is mud. */
  [data-festive] .stage::before {
    content: '';
    position: absolute;
    inset: 0 0 var(--_taken);
    border-radius: var(--_inner);
    background: repeating-conic-gradient(#ffc933 0 7.5deg, #ffe58a 0 15deg);
    animation: appear 0.25s var(--_wait) backwards;
  }

  @keyframes untouchable {
    from,
    to {
      pointer-events: none;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
