// Names lists and prizes so that the owner can tell them apart, such as the levels of one pack.
import { html, nothing } from 'lit';
import { gameNamed } from '../../../../components/catalogue/games.js';
import { resolveOptions } from '../../../../components/core/resolve.js';
import { clip } from '../../../../components/core/text.js';
import type { ListSummary } from '../../src/owners-view.js';
import { termsIn } from '../../../referee/terms.js';

const MOST_CELLS = 400;

export const titleOf = (game: string): string => gameNamed(game)?.title ?? game;

/** The rules that are not as a bare tag has them, but for the board. */
export function rulesText(game: string, terms: Record<string, string>): string {
  const rules = gameNamed(game)?.rules;
  const usual: Record<string, unknown> = {
    ...{ seed: 'random', speed: 1, timezone: 'UTC', attempts: null, date: '' },
    ...(rules && resolveOptions(rules, {}, [])),
  };
  const worded = (value: string): string => ({ true: 'on', false: 'off' })[value] ?? clip(value);
  return Object.entries(terms)
    .filter(([name]) => name !== 'position' && (name in usual || !rules))
    .filter(([name, value]) => value && value !== `${usual[name]}`)
    .map(([name, value]) => `${name} ${worded(value)}`)
    .join(' · ');
}

export const nameOfList = ({ game, board, rules }: ListSummary): string =>
  [titleOf(game), board, rulesText(game, termsIn(rules))].filter(Boolean).join(' · ');

/** A small picture of a starting position. */
export function drawBoard(position?: string): unknown {
  if (!position) return nothing;
  const rows = position
    .split('/')
    .map((row) => (position.includes(' ') ? row.split(' ') : [...row]));
  if (rows.flat().length > MOST_CELLS) return html`<small>${clip(position)}</small>`;
  const drawCell = (cell: string): unknown =>
    html`<i data-cell=${cell}>${/^[.#]$/.test(cell) ? '' : cell}</i>`;
  return html`<span
    class="board"
    role="img"
    aria-label=${position}
    data-dense=${rows[0].length > 8}
  >
    ${rows.map((row) => html`<span>${row.map(drawCell)}</span>`)}
  </span>`;
}
