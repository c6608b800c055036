import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { visit } from '../support/page.js';
import './built.js';
import { assertSound, GALLERY, KEYS, SCREENS, visitStopped } from './gallery.js';
import { gamesOf, routeOf, search } from './packs.js';
import { run } from './running.js';
import { folder } from './site.js';

/** Shorter than any step that these snakes take, so that a frame never holds two. */
const FRAME_MS = 150;

const stateOf = (game) => game.evaluate(({ state }) => state);

async function swim(page, game, level) {
  let goal = 0;
  for (const { way, steps } of routeOf(level)) {
    await page.keyboard.press(KEYS[way]);
    goal += steps;
    for (let step, frames = 0; (step = (await stateOf(game)).step) < goal; frames++) {
      assert.ok(frames < 20, `"${level.heading}" stopped at step ${step}.`);
      for (; step < goal; step++) await page.clock.fastForward(FRAME_MS);
    }
  }
}

async function slide(page, game, level) {
  for (const way of search(level).shortest) await page.keyboard.press(KEYS[way]);
}

async function fly(page, game) {
  if ((await stateOf(game)).status === 'ready') await page.keyboard.press('Enter');
  await run(page, game);
}

const PACKS = [
  { name: 'fathoms', tag: 'snake-game', win: swim },
  { name: 'doubling', tag: 'game-2048', win: slide },
  { name: 'orchard', tag: 'south-park-run', win: fly },
];

for (const { name, tag, win } of PACKS) {
  const levels = gamesOf(name, tag);

  test(`${name}.html is played from its first level to its last with keys`, async () => {
    const visitor = await visitStopped(name, 'desktop');
    const { page } = visitor;
    const done = page.locator('[slot=done]');
    const footer = () => page.locator('footer').evaluate(({ offsetTop }) => offsetTop);
    const top = await footer();
    await assertSound(visitor);
    await page.locator('[part~=start]:visible').click();
    for (const [index, level] of levels.entries()) {
      if (index) await page.keyboard.press('Enter');
      const game = page.locator(`#${level.id}`);
      assert.equal(await page.locator(`${tag}:visible`).getAttribute('id'), level.id);
      assert.deepEqual([await done.isVisible(), await footer()], [false, top]);
      await win(page, game, level);
      assert.equal((await stateOf(game)).status, 'won', level.heading);
    }
    await done.waitFor();
    await assertSound(visitor);
  });

  test(`${name}.html passes axe on a phone, before and after a win`, async () => {
    const visitor = await visitStopped(name, 'phone');
    const { page } = visitor;
    const game = page.locator(tag).first();
    // The runner's card finds its place in the first frames.
    await page.clock.runFor(FRAME_MS);
    await assertSound(visitor);
    await game.locator('[part~=start]').tap();
    await win(page, game, levels[0]);
    await assertSound(visitor);
    await page.locator('[part~=next]').tap();
    await page.locator(`#${levels[1].id} [part~=board]`).waitFor();
  });

  test(`${name}.html holds the pack's place, and shows no level, until its scripts come`, async () => {
    for (const screen of Object.values(SCREENS)) {
      const { page } = await visit(`${GALLERY}${name}.html`, {
        ...screen,
        beforeLoad: (page) => page.route('**/*.js', (route) => route.abort()),
      });
      const boxes = () =>
        Promise.all(['arcade-levels', 'footer'].map((each) => page.locator(each).boundingBox()));
      const before = await boxes();
      for (const script of [tag, 'arcade-levels']) {
        assert.equal(await page.locator('.level:visible').count(), 0);
        await page.addScriptTag({ path: join(folder, `${script}.js`) });
        assert.deepEqual(await boxes(), before);
      }
      await page.locator('[part~=board]:visible').waitFor();
      assert.deepEqual(await boxes(), before);
    }
  });
}

test(`the newsletter's game is played once, and its result stays up`, async () => {
  const visitor = await visitStopped('daily', 'phone');
  const { page } = visitor;
  const game = page.locator('game-2048');
  await assertSound(visitor);
  await game.locator('[part~=start]').tap();
  const copy = gamesOf('daily', 'game-2048')[0].start({ seed: '1970-01-01' });
  while (!copy.state.over && copy.state.status !== 'won') {
    const way = copy.hint();
    copy.input(way);
    await page.keyboard.press(KEYS[way]);
  }
  assert.equal(copy.state.status, 'won');
  await page.locator('[slot=won]').waitFor();
  await assertSound(visitor);
  await page.reload();
  await page.locator('[slot=won]').waitFor();
  assert.deepEqual(await stateOf(game), copy.state);
});

test("the newsletter's page passes axe on a desktop", async () => {
  await assertSound(await visitStopped('daily', 'desktop'));
});
