import assert from 'node:assert/strict';
import { test } from 'node:test';
import { play, winPack } from '../site/play.js';
import { open } from '../support/page.js';
import { drawn, fetched, GAP, LOADER, openSettled, PUZZLE, scrollTo, settle } from './support.js';

const GAME = '<game-2048></game-2048>';

const declared = (html) => `<div><template shadowrootmode="open">${html}</template></div>`;

/** Each is a page, and what a script does to it later. */
const PAGES = {
  'is in the markup': [declared(GAME)],
  'is inside two others': [declared(declared(declared(GAME)))],
  'is filled later': [
    declared(''),
    (game) => (document.querySelector('div').shadowRoot.innerHTML = game),
  ],
  'is added later': [
    '',
    (game) => {
      const host = document.body.appendChild(document.createElement('p'));
      host.attachShadow({ mode: 'open' }).innerHTML = game;
    },
  ],
  'comes with a definition, and is filled a frame later': [
    declared('<my-card></my-card>'),
    (game) =>
      customElements.define(
        'my-card',
        class extends HTMLElement {
          connectedCallback() {
            const root = this.attachShadow({ mode: 'open' });
            requestAnimationFrame(() => (root.innerHTML = game));
          }
        },
      ),
  ],
  'a click attaches': [
    '<p></p>',
    (game) => {
      const host = document.querySelector('p');
      const attach = () => (host.attachShadow({ mode: 'open' }).innerHTML = game);
      host.addEventListener('click', attach, { once: true });
      host.click();
    },
  ],
};

for (const [name, [html, later]] of Object.entries(PAGES)) {
  test(`a game loads, in the page's language, in a shadow root that ${name}`, async () => {
    const opened = await openSettled(`<!doctype html><html lang="de">${LOADER}<body>${html}`);
    if (later) await opened.page.evaluate(later, GAME);
    await play(opened.page, opened.page.locator('game-2048'));
    assert.deepEqual(fetched(opened), ['locales/de.js', 'game-2048.js']);
    assert.deepEqual([opened.errors, opened.messages], [[], []]);
  });
}

test('a pack in a shadow root holds its place, waits until it is near, and can be won', async () => {
  const pack = `<arcade-levels><game-2048 ${PUZZLE}></game-2048><p slot="done" hidden>Done</p></arcade-levels>`;
  const opened = await openSettled(LOADER + GAP + declared(pack));
  const { page } = opened;
  assert.deepEqual(fetched(opened), []);
  assert.equal((await page.locator('arcade-levels').boundingBox()).height, 618);
  await scrollTo(page, 'arcade-levels');
  await winPack(page, page, ['ArrowLeft'], 'Done');
});

test('a change of language inside a shadow root is followed', async () => {
  const { page } = await open(LOADER + declared(`<p>${GAME}</p>`));
  await drawn(page, 'game-2048');
  await page.locator('game-2048').evaluate((game) => (game.parentNode.lang = 'fr'));
  await page.locator('[part~=frame][lang=fr]').waitFor();
});

test('a game in a closed root is not found, and plays with its own script', async () => {
  const closed = `<p></p><script>
    const root = document.querySelector('p').attachShadow({ mode: 'closed' });
    root.innerHTML = '${GAME}';
  </script>`;
  const opened = await openSettled(LOADER + closed);
  assert.deepEqual(fetched(opened), []);
  await opened.page.addScriptTag({ url: '/game-2048.js' });
  assert.equal(await opened.page.evaluate('root.firstChild.state.status'), 'ready');
});

test('a loader that is itself in a shadow root says why it cannot work', async () => {
  const { messages } = await openSettled(declared(LOADER + GAME));
  assert.match(messages.map(({ text }) => text).join(), /^arcade-loader .*outside any shadow root/);
});

test('a change that holds no game is not followed by a search of the page', async () => {
  const { page } = await openSettled(`${LOADER}<main></main>${GAP}${GAME}`);
  await page.evaluate(() => {
    window.searches = 0;
    document.querySelectorAll = () => (window.searches++, []);
    const main = document.body.children[1];
    main.innerHTML = '<p lang="fr">Bonjour</p>';
    main.hidden = true;
  });
  await settle(page);
  assert.equal(await page.evaluate(() => window.searches), 0);
});
