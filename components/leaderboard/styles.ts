import { theme } from '../frame/styles/theme.js';
import { css } from '../page/css.js';
import { hiddenFromDarkReader } from '../page/dark-reader.js';

/** Its height is fixed, so that neither an answer nor a question moves the page. */
const own = css`
  :host {
    height: 560px;
  }

  .frame {
    box-sizing: border-box;
    height: 100%;
    padding: 8px 12px 12px;
    container-type: inline-size;
  }

  [dir='rtl'] {
    direction: rtl;
  }

  header,
  li,
  footer,
  button {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  header {
    flex: none;
    justify-content: space-between;
    height: 48px;
    padding-inline-start: 4px;
  }

  h2 {
    margin: 0;
    font-size: clamp(16px, 7cqw, 22px);
    white-space: nowrap;
  }

  button,
  input {
    min-width: 44px;
    height: 44px;
    padding: 0 12px;
    border: 0;
    border-radius: var(--_inner);
    background: none;
    color: var(--_soft);
    font: inherit;
  }

  button {
    justify-content: center;
    font-weight: 650;
    line-height: 1.1;
    cursor: pointer;
    touch-action: manipulation;
  }

  @media (hover) {
    button:hover {
      background-image: linear-gradient(var(--_wash) 0 0);
    }
  }

  .icon {
    flex: none;
    width: 20px;
    fill: none;
    stroke: currentcolor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .tabs {
    display: flex;
    margin-bottom: 8px;
    border-radius: var(--_inner);
    background: var(--_wash);
  }

  .tabs > * {
    flex: auto;
    padding: 0 2px;
    font-size: clamp(12px, 5cqw, 15px);
  }

  .tabs:has(#yesterday) > * {
    font-size: clamp(11px, 4.2cqw, 15px);
  }

  [aria-pressed='true'],
  [part='submit'],
  li small {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .frame,
  .list,
  ol {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .list {
    flex: auto;
    outline: 0;
  }

  ol {
    overflow-y: auto;
    scrollbar-width: thin;
    scroll-padding: 44px;
  }

  .below {
    flex: none;
    margin-top: 2px;
  }

  li {
    height: 44px;
    min-height: 32px;
    padding-inline-start: 6px;
    border-radius: var(--_inner);
  }

  li i {
    display: block;
    font-size: 12px;
    font-weight: 400;
  }

  li b {
    margin-inline-start: auto;
    line-height: 1.1;
    text-align: end;
    white-space: nowrap;
    font-size: 16px;
  }

  li small {
    flex: none;
    padding: 1px 7px;
    border-radius: var(--_inner);
    font-weight: 700;
  }

  li button {
    height: 100%;
    margin-inline-start: -6px;
    outline-offset: -3px;
  }

  /* The visitor's row stays in view wherever the list is scrolled to. */
  [aria-current] {
    position: sticky;
    inset-block: 0;
    background: linear-gradient(var(--_wash) 0 0) var(--_paper);
    box-shadow: inset 0 0 0 2px var(--_mark);
    font-weight: 700;
  }

  .rank {
    flex: none;
    min-width: 28px;
    border-radius: calc(var(--_inner) * 1.3);
    color: var(--_soft);
    font-size: 14px;
    font-weight: 750;
    line-height: 28px;
    text-align: center;
  }

  [data-rank='1'],
  [data-rank='2'],
  [data-rank='3'] {
    background: linear-gradient(150deg, #fff9, #fff0 70%) #f3bd2e;
    color: #33260a;
  }

  [data-rank='2'] {
    background-color: #b9c0cc;
  }

  [data-rank='3'] {
    background-color: #dd9862;
  }

  .places {
    flex: 1 0 0;
    overflow: hidden;
  }

  .places p {
    height: 44px;
    margin: 0 8px;
    border-bottom: 1px dashed var(--_line);
  }

  [aria-busy='true'] .places p {
    border: 0;
    background: linear-gradient(var(--_wash) 0 0) center / 100% 20px no-repeat;
  }

  .state {
    display: grid;
    justify-items: center;
    gap: 12px;
    margin: auto;
    padding: 12px;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .state .icon {
    width: 56px;
    stroke: var(--_mark);
    stroke-width: 1.4;
  }

  .offer,
  form,
  .news,
  .state button {
    background-color: var(--_wash);
    color: inherit;
  }

  .offer,
  form,
  .news {
    flex: none;
    margin-bottom: 8px;
    padding: 10px 12px;
    border-radius: var(--_inner);
  }

  .news {
    border-inline-start: 4px solid var(--_mark);
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  [data-bad] {
    border-color: #e5484d;
  }

  form {
    display: flex;
    flex-wrap: wrap;
    column-gap: 8px;
    padding-bottom: 0;
  }

  form p {
    width: 100%;
    margin-bottom: 8px;
    font-weight: 750;
  }

  input {
    flex: 1 1 70px;
    width: 0;
    border: 1px solid;
    background: var(--_paper);
    color: inherit;
    /* Anything smaller makes a phone zoom in. */
    font-size: 16px;
    -webkit-user-select: text;
    user-select: text;
  }

  li i,
  ::placeholder {
    color: var(--_soft);
  }

  footer {
    flex: 1 1 100%;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0 4px;
    font-size: 13px;
  }

  footer small {
    flex: 1 1 160px;
    margin-top: 4px;
    font-size: 12px;
    line-height: 1.25;
  }

  footer button {
    padding: 0 6px;
    text-decoration: underline;
  }

  @container (max-width: 250px) {
    li small,
    header bdi {
      position: absolute;
      scale: 0;
    }

    li {
      gap: 4px;
      padding: 0;
      font-size: 13px;
    }

    .tabs {
      flex-wrap: wrap;
    }

    .tabs > * {
      min-width: min-content;
      padding: 0 4px;
    }

    [part='submit'] {
      width: 100%;
      margin-top: 6px;
    }

    li button {
      min-width: 32px;
      padding: 0;
    }
  }

  @media (forced-colors: active) {
    [aria-pressed='true'],
    [aria-current] {
      border: 3px solid Highlight !important;
    }
  }
`;

export const styles = hiddenFromDarkReader(theme + own);
