import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../support/page.js';
import {
  assertPlays,
  frames,
  GAMES,
  markup,
  part,
  REAL_TIME_TAGS,
  SCRIPT,
  stateOf,
  statusOf,
  TAGS,
  until,
  untilStatus,
} from './games.js';
import { before, takeOverFrames, watchPending } from './probe.js';

const STEPS_IN_4_SECONDS = { 'snake-game': 25, 'south-park-run': 120 };
const LONG_PAGE = '<button>Elsewhere</button><div style="height:4000px"></div>';

const DISTRACTIONS = {
  'focus leaves': (page) => page.click('text=Elsewhere'),
  'the tab hides': (page) =>
    page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
      document.dispatchEvent(new Event('visibilitychange'));
    }),
  'it scrolls away': (page) => page.evaluate(() => scrollTo(0, 3000)),
  'its panel is hidden': async (page) => {
    await page.evaluate(() => (document.body.hidden = true));
    await frames(page, 4);
    await page.evaluate(() => (document.body.hidden = false));
  },
};

const untilIdle = (page, when) =>
  until(async () => !(await page.evaluate(() => window.pending())).length, `idle when ${when}`);

for (const tag of REAL_TIME_TAGS) {
  test(`${tag} keeps one pace on any screen, and does not catch up after a stall`, async () => {
    const { page } = await open(SCRIPT + markup(tag, 'acceleration="1"'), before(takeOverFrames));
    const stepsAfter = (count, milliseconds) =>
      page.locator(tag).evaluate(
        (game, frame) => {
          game.restart();
          game.start();
          window.showFrames(1, 0);
          window.showFrames(...frame);
          return game.state.step;
        },
        [count, milliseconds],
      );
    for (const hertz of [10, 30, 60, 144, 240]) {
      const steps = await stepsAfter(hertz * 4, 1000 / hertz);
      assert.ok(Math.abs(steps - STEPS_IN_4_SECONDS[tag]) <= 1, `${steps} steps at ${hertz} Hz`);
    }
    assert.ok((await stepsAfter(1, 5000)) <= 1);
  });

  // Only the runner has keys that hold.
  const distractions = Object.entries(DISTRACTIONS).slice(tag === 'snake-game' ? -1 : 0);
  for (const [name, distract] of distractions) {
    test(`${tag} pauses and lets go of held keys when ${name}`, async () => {
      const { page } = await open(SCRIPT + markup(tag) + LONG_PAGE);
      const game = page.locator(tag);
      await part(game, 'start').click();
      await page.keyboard.down('ArrowUp');
      await distract(page);
      await untilStatus(game, 'paused');
      const { player, step } = await stateOf(game);
      await part(game, 'message').getByRole('button').click();
      await until(async () => (await stateOf(game)).step > step + 2);
      assert.equal((await stateOf(game)).player?.y, player?.y);
    });
  }

  test(`${tag} plays on without focus under autoplay or a page's own buttons`, async () => {
    const { page } = await open(
      `${SCRIPT}<button onclick="own.input('up')">Up</button><input>
      ${markup(tag, 'id="own" style="width:300px"')}${markup(tag, 'id="bot" autoplay style="width:300px"')}`,
      { viewport: { width: 800, height: 1200 } },
    );
    await part(page.locator('#own'), 'start').click();
    await page.getByRole('button', { name: 'Up', exact: true }).click({ delay: 100 });
    await part(page.locator('#bot'), 'board').click();
    await page.click('input');
    for (const game of [page.locator('#own'), page.locator('#bot')]) {
      const { step } = await stateOf(game);
      await until(async () => (await stateOf(game)).step > step + 2);
      assert.equal(await statusOf(game), 'playing');
    }
  });
}

for (const tag of TAGS) {
  test(`${tag} has no timer, frame or animation when ready, paused, off screen or ended`, async () => {
    const { page } = await open(SCRIPT + markup(tag) + LONG_PAGE, before(watchPending));
    const game = page.locator(tag);
    await untilIdle(page, 'ready');
    await assertPlays(game);
    if (GAMES[tag].realTime) await page.keyboard.press('p');
    await untilIdle(page, 'paused');

    await game.evaluate((element) => (element.autoplay = true));
    const { step } = await stateOf(game);
    await until(async () => (await stateOf(game)).step > step);
    await page.evaluate(() => scrollTo(0, 3000));
    await untilIdle(page, 'off screen');
    const away = await stateOf(game);
    await page.evaluate(() => scrollTo(0, 0));
    await until(async () => (await stateOf(game)).step > away.step, 'autoplay going on');

    await game.evaluate(
      (element, size) => {
        const cleared = { position: null, walls: null, autoplay: false };
        Object.assign(element, cleared, { size, speed: 4 }).start();
        for (let move = 0; move < 5000 && 'board' in element.state; move++) {
          element.input(['up', 'left', 'down', 'right', 'continue'][move % 5]);
        }
      },
      GAMES[tag].realTime ? 20 : 3,
    );
    await until(async () => (await stateOf(game)).over);
    await untilIdle(page, 'ended');
  });
}
