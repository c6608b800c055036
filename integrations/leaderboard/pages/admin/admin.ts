// The owner's page. The token stays in memory, so closing or reloading the page signs out.
import { render } from 'lit';
import { drawPage, PAGE_LENGTH, type Actions, type Shown } from './view.js';

const shown: Shown = { lines: [], search: { name: '', order: 'best', offset: 0 }, news: '' };
let token = '';
let latest = 0;

async function ask(path: string, method = 'GET', body?: object): Promise<Response> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const response = await fetch(`api/${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

async function read(): Promise<void> {
  const turn = ++latest;
  const lists: NonNullable<Shown['lists']> = await (await ask('lists')).json();
  const list = lists.find(({ id }) => id === shown.list?.id) ?? lists[0];
  const { name, order, offset } = shown.search;
  // One more than is shown tells whether there is a next page.
  const query = new URLSearchParams({
    name,
    order,
    offset: `${offset}`,
    limit: `${PAGE_LENGTH + 1}`,
  });
  const lines = list ? await (await ask(`lists/${list.id}/lines?${query}`)).json() : [];
  if (turn === latest) Object.assign(shown, { lists, list, lines });
}

/** Makes a change, and shows the lists as they then are. */
async function act(change?: () => Promise<unknown>, news = ''): Promise<void> {
  try {
    await change?.();
    await read();
    Object.assign(shown, { news, failed: false });
  } catch (error) {
    const isOurs = (error as Error).name === 'Error';
    const cause = isOurs ? (error as Error).message : 'The server cannot be reached.';
    Object.assign(shown, { news: cause, failed: true });
  }
  draw();
}

async function download(list?: string): Promise<void> {
  const file = await (await ask(list ? `export?list=${list}` : 'export')).blob();
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: `${list ?? 'scores'}.csv` }).click();
  URL.revokeObjectURL(href);
}

const actions: Actions = {
  signIn(typed) {
    // A header cannot hold the rest, and no token does.
    token = typed.trim().replace(/[^ -~]/g, '');
    act();
  },
  choose(list) {
    Object.assign(shown, { list, search: { ...shown.search, offset: 0 } });
    act();
  },
  search(change) {
    Object.assign(shown.search, { offset: 0 }, change);
    act();
  },
  hide: ({ line }, hidden) =>
    act(
      () => ask(`lines/${line}`, 'PATCH', { hidden }),
      `Line ${line} is ${hidden ? 'hidden' : 'back'}.`,
    ),
  ban: ({ player }, banned) =>
    act(
      () => ask(`players/${player}`, 'PATCH', { banned }),
      banned ? 'The player is banned from every list.' : 'The ban is lifted.',
    ),
  reset({ id, game }) {
    if (!confirm(`Delete every line of this ${game} list? This cannot be undone.`)) return;
    act(() => ask(`lists/${id}`, 'DELETE'), 'The list is reset.');
  },
  export: (list) => act(() => download(list)),
};

function draw(): void {
  render(drawPage(shown, actions), document.querySelector('main')!);
}

draw();
