import { css } from 'lit';

export const strip = css`
  .strip,
  .chips,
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

  :is(.exit, .chip) .icon {
    width: 16px;
  }

  .chips {
    flex: auto;
    place-content: center;
    gap: 2px 4px;
    font-size: 11px;
  }

  [part='toolbar'] .chips:has(.chip) {
    height: 44px;
  }

  .chips .chip {
    min-height: 18px;
    text-align: center;
    overflow-wrap: normal;
  }

  .tray {
    display: contents;
  }

  .slight {
    background: #ffd76a;
    color: #463100;
  }

  .chips .hint {
    min-height: 24px;
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 13px;
  }

  [data-wide] .strip {
    grid-area: strip;
  }
`;
