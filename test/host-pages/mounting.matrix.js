import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../support/page.js';
import {
  assertPlays,
  complaints,
  frames,
  GAMES,
  markup,
  part,
  REAL_TIME_TAGS,
  SCRIPT,
  stateOf,
  statusOf,
  steer,
  TAGS,
  until,
} from './games.js';
import { before, memoryOf, takeOverFrames, watchPending } from './probe.js';

const BOXES = '<div id="first"></div><div id="second"></div>';

for (const tag of TAGS) {
  test(`${tag} can be added by innerHTML, moved, put back and cloned`, async () => {
    const opened = await open(SCRIPT + BOXES);
    const { page } = opened;
    const game = page.locator(tag).first();
    await page.evaluate((html) => (window.first.innerHTML = html), markup(tag, 'save="off"'));
    await assertPlays(game);

    const kept = await game.evaluate(async (element) => {
      const { state } = element;
      window.second.append(element);
      const moved = element.state === state;
      element.remove();
      await new Promise((resolve) => setTimeout(resolve, 50));
      window.first.append(element);
      return [moved, element.state.step === state.step];
    });
    assert.deepEqual(kept, [true, true]);
    if (GAMES[tag].realTime) await part(game, 'message').getByRole('button').click();
    else await part(game, 'board').click();
    await steer(game, 'down');

    await game.evaluate((element) => window.second.append(element.cloneNode(true)));
    await assertPlays(page.locator(tag).last());
    assert.deepEqual(complaints(opened), []);
  });

  test(`${tag} ignores input that comes before it is first drawn`, async () => {
    const opened = await open(SCRIPT + BOXES);
    await opened.page.evaluate((html) => {
      window.first.innerHTML = html;
      window.first.firstChild.dispatchEvent(new MouseEvent('mousedown'));
      window.first.firstChild.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp' }));
    }, markup(tag));
    await assertPlays(opened.page.locator(tag));
    assert.deepEqual(complaints(opened), []);
  });

  test(`100 mounts of ${tag} leave no listener, timer or node behind`, async () => {
    const { page } = await open(SCRIPT + BOXES, before(watchPending));
    const mount = (count) =>
      page.evaluate(
        async ([html, left]) => {
          while (left--) {
            window.first.innerHTML = html;
            window.first.firstChild.input('up');
            window.first.firstChild.autoplay = left % 2 > 0;
            await new Promise(left % 10 ? setTimeout : requestAnimationFrame);
          }
          window.first.innerHTML = '';
        },
        [markup(tag), count],
      );
    await mount(2);
    const { nodes, listeners } = await memoryOf(page);
    await mount(100);
    await until(async () => !(await page.evaluate(() => window.pending())).length);
    const after = await memoryOf(page);
    assert.ok(after.nodes <= nodes, `${nodes} nodes became ${after.nodes}`);
    assert.ok(after.listeners <= listeners, `${listeners} listeners became ${after.listeners}`);
  });

  test(`upgrading ${tag} adds no attribute and keeps properties set before it`, async () => {
    const { page } = await open(`<${tag} sound="false"></${tag}>`);
    const game = page.locator(tag);
    await game.evaluate((element) => Object.assign(element, { size: 'large', seed: 'early' }));
    await page.addScriptTag({ url: '/arcade.js' });
    await part(game, 'start').click();
    await frames(page);
    const { html, size, options } = await game.evaluate((element) => ({
      html: element.outerHTML,
      size: element.size,
      options: element.options,
    }));
    assert.equal(html, `<${tag} sound="false"></${tag}>`);
    assert.equal(size, 'large');
    assert.equal(options.size, { 'snake-game': 30, 'south-park-run': 120 }[tag] ?? 5);
    assert.deepEqual([options.seed, options.sound], ['early', false]);
  });
}

for (const tag of REAL_TIME_TAGS) {
  test(`${tag} still has one clock after many moves in the page`, async () => {
    const { page } = await open(
      SCRIPT + markup(tag, 'id="still" style="position:fixed"') + BOXES + markup(tag, 'id="moved"'),
      before(takeOverFrames),
    );
    await page.evaluate(async () => {
      for (const game of [window.still, window.moved]) game.start();
      for (let move = 0; move < 10; move++) {
        (move % 2 ? window.first : window.second).append(window.moved);
        await window.moved.updateComplete;
      }
      window.showFrames(120, 16);
    });
    const [still, moved] = [page.locator('#still'), page.locator('#moved')];
    assert.equal(await statusOf(moved), 'playing');
    assert.ok((await stateOf(still)).step > 10);
    assert.deepEqual(await stateOf(moved), await stateOf(still));
  });
}
