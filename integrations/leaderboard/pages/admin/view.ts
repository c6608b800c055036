import { html, nothing, type TemplateResult } from 'lit';
import type { ListSummary, OwnersLine } from '../../src/owners-view.js';

export const PAGE_LENGTH = 50;

export interface Shown {
  /** Undefined until the token has been taken. */
  lists?: ListSummary[];
  list?: ListSummary;
  lines: OwnersLine[];
  search: { name: string; order: string; offset: number };
  news: string;
  failed?: boolean;
}

export interface Actions {
  signIn(token: string): void;
  choose(list: ListSummary): void;
  search(change: Partial<Shown['search']>): void;
  hide(line: OwnersLine, hidden: boolean): void;
  ban(line: OwnersLine, banned: boolean): void;
  reset(list: ListSummary): void;
  export(list?: string): void;
}

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

function drawSignIn({ signIn }: Actions): TemplateResult {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    signIn((event.target as HTMLFormElement).querySelector('input')!.value);
  }
  return html`<form class="row" @submit=${submit}>
    <label>Admin token <input type="password" autocomplete="current-password" required /></label>
    <button class="main">Sign in</button>
  </form>`;
}

function drawLine(line: OwnersLine, { hide, ban }: Actions): TemplateResult {
  const [isHidden, isBanned] = [line.state === 'hidden', line.state === 'banned'];
  return html`<li class=${line.state}>
    <div>
      <b>${line.score.toLocaleString()}</b> <bdi>${line.name}</bdi>
      <small>${line.day} · line ${line.line} · <span>${line.state}</span></small>
    </div>
    <button ?disabled=${isBanned} @click=${() => hide(line, !isHidden)}>
      ${isHidden ? 'Show' : 'Hide'}
    </button>
    <button @click=${() => ban(line, !isBanned)}>${isBanned ? 'Unban' : 'Ban'}</button>
  </li>`;
}

function drawLines(list: ListSummary, { lines, search }: Shown, actions: Actions): TemplateResult {
  const turn = (label: string, way: number, possible: boolean): unknown =>
    possible
      ? html`<button @click=${() => actions.search({ offset: search.offset + way * PAGE_LENGTH })}>
          ${label}
        </button>`
      : nothing;
  return html`<section aria-label="Lines">
    <div class="row">
      <label>
        Name
        <input
          type="search"
          @change=${(event: Event) => actions.search({ name: valueOf(event).trim() })}
        />
      </label>
      <label>
        Order
        <select @change=${(event: Event) => actions.search({ order: valueOf(event) })}>
          <option value="best">Best first</option>
          <option value="newest">Newest first</option>
        </select>
      </label>
    </div>
    <ol class="lines">
      ${lines.slice(0, PAGE_LENGTH).map((line) => drawLine(line, actions))}
    </ol>
    ${lines.length ? nothing : html`<p>No lines.</p>`}
    <div class="row">
      ${turn('Previous', -1, search.offset > 0)} ${turn('Next', 1, lines.length > PAGE_LENGTH)}
      <button @click=${() => actions.export(list.id)}>Export this list</button>
      <button class="danger" @click=${() => actions.reset(list)}>Reset this list</button>
    </div>
  </section>`;
}

function drawLists(shown: Shown, actions: Actions): TemplateResult {
  if (!shown.list) return html`<p>There are no lists yet. The first score makes one.</p>`;
  return html`<div class="desk">
    <nav aria-label="Lists">
      ${shown.lists!.map(
        (list) =>
          html`<button aria-current=${list === shown.list} @click=${() => actions.choose(list)}>
            <b>${list.game} <bdi>${list.board}</bdi></b>
            <small>Players: ${list.players.toLocaleString()} · ${list.rules.slice(0, 200)}</small>
          </button>`,
      )}
      <button @click=${() => actions.export()}>Export all lists</button>
    </nav>
    ${drawLines(shown.list, shown, actions)}
  </div>`;
}

export const drawPage = (shown: Shown, actions: Actions): TemplateResult =>
  html`<h1>Leaderboard admin</h1>
    <p role="status" class=${shown.failed ? 'failed' : ''}>${shown.news}</p>
    ${shown.lists ? drawLists(shown, actions) : drawSignIn(actions)}`;
