import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../support/page.js';
import {
  assertGoes,
  assertPlays,
  button,
  GAMES,
  markup,
  part,
  SCRIPT,
  stateOf,
  statusOf,
  steer,
  TAGS,
  until,
  untilStatus,
} from './games.js';

/** Notes each key that bubbles to the page, and whether each was default-prevented. */
const LISTENERS = `<script>
  window.heard = [];
  window.seen = [];
  for (const type of ['keydown', 'keypress', 'keyup']) {
    document.addEventListener(type, (event) => heard.push(type + ' ' + event.key));
  }
  addEventListener('keydown', (event) => seen.push(event), true);
</script>`;

const heard = (page) => page.evaluate(() => window.heard.splice(0));

for (const tag of TAGS) {
  test(`${tag} leaves a comment box its keys and caret`, async () => {
    const { page } = await open(`${SCRIPT}${markup(tag)}<textarea></textarea>`);
    const game = page.locator(tag);
    await assertPlays(game);
    await page.click('textarea');
    if (GAMES[tag].realTime) await untilStatus(game, 'paused');
    const before = await stateOf(game);
    await page.keyboard.type('wasd pruh?');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.type('!');
    assert.equal(await page.inputValue('textarea'), 'wasd pruh!?');
    assert.deepEqual(await stateOf(game), before);
  });

  test(`${tag} keeps the keys it handles, repeats included, and passes the rest`, async () => {
    const { page } = await open(
      `${SCRIPT}${LISTENERS}${markup(tag)}<a href="#" style="display:block;height:3000px">After</a>`,
    );
    const game = page.locator(tag);
    await part(game, 'start').click();
    for (const key of ['ArrowDown', 'Space', 's']) {
      for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
      await page.keyboard.up(key);
    }
    assert.deepEqual(await heard(page), []);
    assert.equal(await page.evaluate(() => scrollY), 0);
    assert.ok(await page.evaluate(() => window.seen.splice(0).every((e) => e.defaultPrevented)));

    for (const keys of ['Control+a', 'Alt+ArrowUp', 'Meta+s', 'k', 'Tab']) {
      await page.keyboard.press(keys);
      assert.ok((await heard(page)).includes(`keydown ${keys.split('+').at(-1)}`), keys);
    }
    assert.ok(await page.evaluate(() => window.seen.every((event) => !event.defaultPrevented)));
  });

  test(`${tag} lets Esc through unless it paused something`, async () => {
    const { page } = await open(
      `${SCRIPT}<dialog>${markup(tag)}</dialog><script>document.querySelector('dialog').showModal()</script>`,
    );
    const game = page.locator(tag);
    await assertPlays(game);
    if (GAMES[tag].realTime) {
      await page.keyboard.press('Escape');
      assert.equal(await statusOf(game), 'paused');
      assert.ok(await page.isVisible('dialog'));
    }
    await page.keyboard.press('Escape');
    await page.waitForSelector('dialog', { state: 'hidden' });
  });

  test(`two of ${tag} and another game take input apart`, async () => {
    const other = TAGS.find((name) => name !== tag);
    const { page } = await open(SCRIPT + markup(tag) + markup(tag) + markup(other));
    const idle = [page.locator(tag).first(), page.locator(other)];
    const before = await Promise.all(idle.map(stateOf));
    await assertPlays(page.locator(tag).last());
    assert.deepEqual(await Promise.all(idle.map(stateOf)), before);
  });

  test(`${tag} reads WASD by physical key on AZERTY and Cyrillic keyboards`, async () => {
    const { page, context } = await open(SCRIPT + markup(tag));
    const devTools = await context.newCDPSession(page);
    const send = (type, key, code) => devTools.send('Input.dispatchKeyEvent', { type, key, code });
    const game = page.locator(tag);
    await part(game, 'start').click();
    for (const [direction, key, code] of [
      ['up', 'z', 'KeyW'],
      ['left', 'q', 'KeyA'],
      ['down', 'ы', 'KeyS'],
      ['right', 'в', 'KeyD'],
    ]) {
      await assertGoes(game, direction, () => send('keyDown', key, code));
      await send('keyUp', key, code);
    }
    await send('keyDown', 'з', 'KeyP');
    assert.equal(await statusOf(game), 'paused');
  });

  test(`a stray key or tap does not cost a long game of ${tag}`, async () => {
    const { page } = await open(SCRIPT + markup(tag));
    const game = page.locator(tag);
    await part(game, 'start').click();
    await until(async () => {
      for (const key of 'wasd') await page.keyboard.press(key);
      return (await stateOf(game)).step >= 10;
    });
    for (const key of ['r', 'r', 'Enter', 'r', 'Space']) await page.keyboard.press(key);
    await part(game, 'restart').dblclick();
    assert.ok((await stateOf(game)).step >= 10);

    await page.keyboard.press('Escape');
    await page.keyboard.press('r');
    await button(game.getByRole('dialog'), 'Restart').click();
    assert.equal((await stateOf(game)).step, 0);
  });

  test(`${tag} works inside another shadow root, a form and a link's page`, async () => {
    const { page, url } = await open(
      `${SCRIPT}<form action="/sent"><div><template shadowrootmode="open">${markup(tag)}</template></div></form>`,
    );
    const game = page.locator(tag);
    await assertPlays(game);
    await button(game, 'How to play').click();
    await button(game, 'Close').click();
    if (GAMES[tag].realTime) await page.keyboard.press('Enter');
    await steer(game, 'down');
    assert.equal(page.url(), url);
  });
}
