import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { open } from '../support/page.js';
import { allGames, button, part, SCRIPT, TAGS } from './games.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const escaped = MARKUP.replaceAll('<', '&lt;');

async function assertOnlyText({ page, requests, errors }) {
  assert.equal(await page.locator('img').count(), 0);
  assert.deepEqual(
    requests.filter((address) => address.endsWith('/x')),
    [],
  );
  assert.deepEqual(errors, []);
}

test('markup in an attribute is shown as text', async () => {
  const names = ['seed', 'save-key', 'position', 'replay', 'friend', 'size', 'theme'];
  const opened = await open(
    SCRIPT + allGames(names.map((name) => `${name}="${escaped}"`).join(' ')),
  );
  for (const tag of TAGS) {
    const game = opened.page.locator(tag);
    assert.ok((await game.getByRole('alert').last().textContent()).includes(MARKUP));
    await part(game, 'start').click();
    await button(game, 'How to play').click();
  }
  assert.ok((await opened.page.getByRole('dialog').last().textContent()).includes(MARKUP));
  await assertOnlyText(opened);
});

test('markup in a link is shown as text', async () => {
  const opened = await open(SCRIPT + allGames());
  const { page } = opened;
  await page.evaluate((hash) => (location.hash = hash), `arcade=${MARKUP}`);
  await page.getByRole('alert').first().waitFor();
  const { recording } = createGame('game-2048', { seed: MARKUP });
  await page.evaluate((hash) => (location.hash = hash), `arcade=${recording}`);
  await button(page, 'Beat this run').click();
  assert.equal(await page.locator('game-2048').evaluate(({ options }) => options.seed), MARKUP);
  await assertOnlyText(opened);
});

test('markup in registered text is shown as text', async () => {
  const opened = await open(
    `<script>arcadeText = [{ lang: 'en', text: { start: '${MARKUP}' } }]</script>${SCRIPT}${allGames()}`,
  );
  assert.equal(await button(opened.page, MARKUP).count(), TAGS.length);
  await assertOnlyText(opened);
});
