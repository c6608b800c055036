// The editor and the checker, as parts of the form.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Draft, Texts } from '../draft.js';
import './checker.js';
import './editor.js';
import { snakePieces } from './snake-pieces.js';
import { pieces2048, threesPieces } from './tile-pieces.js';

const TILE_SETS = [pieces2048, threesPieces];
const SETS = [snakePieces, ...TILE_SETS];

// The pieces take their colours from the games themselves.
const sheet = new CSSStyleSheet();
sheet.replaceSync(
  SETS.map(({ rules, styles }) => `board-editor[data-game=${rules.tag}]{${styles}}`).join(''),
);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

export function boardEditor(draft: Draft, enter: (texts: Texts) => void): unknown {
  const set = SETS.find(({ rules }) => rules === draft.game.rules);
  if (!set) return nothing;
  const editor = html`<board-editor
    class="wide"
    data-game=${set.rules.tag}
    .set=${set}
    .position=${draft.text('position')}
    .size=${draft.text('size')}
    .enter=${enter}
  ></board-editor>`;
  return keyed(set, editor);
}

export function puzzleChecker(draft: Draft, enter: (texts: Texts) => void): unknown {
  const { rules } = draft.game;
  if (!TILE_SETS.some((set) => set.rules === rules)) return nothing;
  const texts = Object.keys(rules.options).map((name) => [name, draft.text(name)]);
  return html`<puzzle-checker
    .rules=${rules}
    .texts=${Object.fromEntries(texts.filter(([, text]) => text.trim()))}
    .enter=${enter}
  ></puzzle-checker>`;
}
