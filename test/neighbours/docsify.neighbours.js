import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, ROUND, SCRIPT, stateOf, until } from '../host-pages/games.js';
import { before } from '../host-pages/probe.js';
import { server, visit } from '../support/page.js';
import { library } from './libraries.js';

server.add('/docs/README.md', '# Home');
server.add('/docs/play.md', '# Play\n\n## Board\n\n<game-2048 size="3" seed="a"></game-2048>\n');
server.add(
  '/docs/index.html',
  `<!doctype html><html lang="en"><title>Docs</title><div id="app"></div>
  <script>window.$docsify = { noEmoji: true, hideSidebar: true }</script>
  ${SCRIPT}${library('docsify/dist/docsify.min.js')}`,
);

const CLIPBOARD = before(
  'navigator.clipboard.writeText = async (text) => (window.shared = text.match(/.*$/)[0])',
);

async function shareFinishedGame(url) {
  const { page } = await visit(url, CLIPBOARD);
  const game = page.locator('game-2048');
  const recording = await game.evaluate(
    (element, round) => {
      for (let move = 0; !element.state.over; move++) element.input(round[move % round.length]);
      return element.recording;
    },
    [...ROUND, 'continue'],
  );
  await button(game, 'Share').click();
  await until(() => page.evaluate('window.shared'), 'a link being shared');
  return { link: await page.evaluate('shared'), recording, state: await stateOf(game) };
}

for (const [route, joint] of [
  ['#/play', '?'],
  ['#/play?id=board', '&'],
]) {
  test(`a link shared from Docsify at ${route} shows the route and opens the run`, async () => {
    const url = `${server.origin}/docs/${route}`;
    const { link, recording, state } = await shareFinishedGame(url);

    const { page, errors } = await visit(link);
    assert.equal(await page.locator('h1').first().innerText(), 'Play');
    assert.equal(link, `${url}${joint}arcade=${recording}`);
    const game = page.locator('game-2048');
    await button(game, 'Watch').click();
    await game.getByRole('slider').press('End');
    await until(async () => (await stateOf(game)).over);
    assert.deepEqual(await stateOf(game), state);
    assert.deepEqual(errors, []);
  });
}
