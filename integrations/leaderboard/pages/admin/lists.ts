import { html, nothing, type TemplateResult } from 'lit';
import { NO_NAME } from '../../../../components/leaderboard/protocol.js';
import type { ListSummary, OwnersLine } from '../../src/owners-view.js';
import { termsIn } from '../../../referee/terms.js';
import { unban } from './bans.js';
import { amount, ask, askPage, download, drawPager, PAGE_LENGTH, valueOf } from './desk.js';
import type { Act, Panel } from './desk.js';
import { drawBoard, nameOfList, rulesText, titleOf } from './labels.js';

const LISTS_AT_FIRST = 20;

const search = { name: '', order: 'best', offset: 0 };
let chosen: string | undefined;
let listsShown = LISTS_AT_FIRST;

function drawLine(line: OwnersLine, act: Act, list?: ListSummary): TemplateResult {
  const { player, name, alias, state } = line;
  const [isHidden, isBanned] = [state === 'hidden', state === 'banned'];
  const change = (body: object, news: string): unknown =>
    act(() => ask(`players/${player}`, 'PATCH', body), news);
  const hide = (): unknown =>
    act(
      () => ask(`lines/${line.line}`, 'PATCH', { hidden: !isHidden }),
      `Line ${line.line} is ${isHidden ? 'back' : 'hidden'}.`,
    );
  const ban = (): unknown =>
    confirm(`Ban ${name}? Their lines leave every list, and their posts are refused.`) &&
    change({ banned: true }, 'The player is banned from every list.');
  function rename(): void {
    const question = `What should every list show for ${name}, from now on? Empty shows their own name.`;
    const typed = prompt(question, alias ?? NO_NAME)?.trim();
    if (typed !== undefined)
      change({ alias: typed || null }, `The player is shown as ${typed || name}.`);
  }
  return html`<li class=${state}>
    <div>
      <b>${line.score.toLocaleString()}</b> <bdi>${alias ?? name}</bdi>
      ${alias === null ? nothing : html`<small>Own name: <bdi>${name}</bdi></small>`}
      ${list ? html`<small>${nameOfList(list)}</small>` : nothing}
      <small>${line.day} · line ${line.line} · <span>${state}</span></small>
    </div>
    <button ?disabled=${isBanned} @click=${hide}>${isHidden ? 'Show' : 'Hide'}</button>
    <button @click=${rename}>Rename</button>
    <button @click=${isBanned ? () => unban(player, act) : ban}>
      ${isBanned ? 'Unban' : 'Ban'}
    </button>
  </li>`;
}

function drawChoice(list: ListSummary, act: Act): TemplateResult {
  const { id, game, board, rules, players, latest } = list;
  const terms = termsIn(rules);
  const choose = (): void => {
    chosen = id;
    Object.assign(search, { name: '', offset: 0 });
  };
  return html`<button aria-current=${id === chosen && !search.name} @click=${() => act(choose)}>
    <b>${titleOf(game)} <bdi>${board}</bdi></b>
    <small>${rulesText(game, terms)}</small>
    ${drawBoard(terms.position)}
    <small>${amount(players, 'player')}${latest && `, last on ${latest}`}</small>
  </button>`;
}

function drawTools(list: ListSummary, act: Act): TemplateResult {
  const reset = (): unknown =>
    confirm(`Delete every line of ${nameOfList(list)}? This cannot be undone.`) &&
    act(() => ask(`lists/${list.id}`, 'DELETE'), 'The list is reset.');
  return html`<button @click=${() => act(() => download(`export?list=${list.id}`, list.id))}>
      Export this list
    </button>
    <button class="danger" @click=${reset}>Reset this list</button>`;
}

function drawSearch(act: Act): TemplateResult {
  const set =
    (name: string) =>
    (event: Event): unknown =>
      act(() => Object.assign(search, { offset: 0, [name]: valueOf(event) }));
  return html`<div class="row">
    <label
      >Name, on any list <input type="search" .value=${search.name} @change=${set('name')}
    /></label>
    <label>
      Order
      <select @change=${set('order')}>
        <option value="best">Best first</option>
        <option value="newest" ?selected=${search.order === 'newest'}>Newest first</option>
      </select>
    </label>
  </div>`;
}

export const lists: Panel = async (act) => {
  const all = await ask<ListSummary[]>('lists');
  const list = all.find(({ id }) => id === chosen) ?? all[0];
  if (!list) return () => html`<p>There are no lists yet. The first score makes one.</p>`;
  chosen = list.id;
  const isSearch = !!search.name;
  const lines = await askPage<OwnersLine>(isSearch ? 'lines' : `lists/${chosen}/lines`, search);
  const listOf = (line: OwnersLine): ListSummary | undefined =>
    isSearch ? all.find(({ id }) => id === line.list) : undefined;
  const more = html`<button @click=${() => act(() => (listsShown *= 5))}>More lists</button>`;

  return () =>
    html`<div class="desk">
      <nav aria-label="Lists">
        ${all.slice(0, listsShown).map((each) => drawChoice(each, act))}
        ${all[listsShown] ? more : nothing}
        <button @click=${() => act(() => download('export', 'scores'))}>Export all lists</button>
      </nav>
      <section aria-label="Lines">
        ${drawSearch(act)}
        <ol class="lines">
          ${lines.slice(0, PAGE_LENGTH).map((line) => drawLine(line, act, listOf(line)))}
        </ol>
        ${lines[0] ? nothing : html`<p>No lines.</p>`}
        <div class="row">
          ${drawPager(search, lines, act)} ${isSearch ? nothing : drawTools(list, act)}
        </div>
      </section>
    </div>`;
};
