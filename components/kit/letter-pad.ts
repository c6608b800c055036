import { css, html, type TemplateResult } from 'lit';
import type { Feature } from '../contracts/feature.js';
import type { Action } from '../core/rules.js';
import { valuesOf } from '../core/values.js';
import { LATIN, lettersOf } from './alphabet.js';

const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];

/** More would make a key too narrow for a finger on a phone. */
const MOST_IN_A_ROW = 10;

function rowsOf(letters: string[]): string[][] {
  if (letters.join('') === LATIN) return QWERTY.map((row) => [...row]);
  const rows = Math.ceil(letters.length / MOST_IN_A_ROW);
  const length = Math.ceil(letters.length / rows);
  return [...Array(rows).keys()].map((row) => letters.slice(row * length, (row + 1) * length));
}

/** A keyboard on the screen, for a game's letters and its own keys. A phone has no other. */
export const letterPad: Feature = ({ state, ask, presentation, stage }) => {
  const { controls } = state.rules;
  const { type, keys = {}, buttons = [] } = controls;
  const letters = lettersOf(controls);
  const actions = [...new Set(valuesOf(keys))].filter((action) => !buttons.includes(action));

  function key(label: string, action: Action): TemplateResult {
    const press = ({ detail }: MouseEvent): void => {
      // Otherwise a real Enter would press this key again.
      if (detail) stage.board.focus({ preventScroll: true });
      ask.play(action);
    };
    return html`<button part="key" @click=${press}>${label}</button>`;
  }

  const letterKey = (letter: string): TemplateResult =>
    key(letter, [type!, letters.indexOf(letter)]);

  function wanted(): boolean {
    const { pad } = state.settings;
    return !state.watched && (pad === 'auto' ? state.attention.touchScreen : pad);
  }

  return {
    pad: () =>
      wanted() &&
      html`<div class="keyboard" dir="ltr">
        ${rowsOf(letters).map((row) => html`<div class="letters">${row.map(letterKey)}</div>`)}
        <div>
          ${actions.map((action) => key(stage.say(`${presentation.name}.${action}`), action))}
        </div>
      </div>`,
  };
};

letterPad.styles = css`
  .pad:has(.keyboard) {
    flex-wrap: wrap;
  }

  .keyboard {
    flex: 100%;
    display: grid;
    gap: 4px;
    min-width: 0;
    max-width: 480px;
  }

  .keyboard > div {
    display: flex;
    justify-content: center;
    gap: 4px;
  }

  .keyboard button {
    flex: 1;
    min-width: 0;
    padding: 0;
    border-radius: calc(var(--_inner) / 2);
  }

  .letters button {
    max-width: calc(10% - 3.6px);
    text-transform: uppercase;
  }

  /* Ten keys do not fit the column beside the board, so it is made wider. */
  [data-wide]:has(.keyboard) .layout {
    grid-template-columns: minmax(0, 1fr) min(60%, 400px);
  }

  [data-wide] .keyboard button {
    min-height: 34px;
  }
`;
