import assert from 'node:assert/strict';
import { frames, statusOf, until } from './games.js';

/** Options under which a game ends soon, and under which it is won with no skill. */
const QUICK = {
  'snake-game': [{ size: 8 }, { position: '...../...../..S*./...../.....', goal: 4 }],
  'game-2048': [{ size: 3 }, { position: '1024 1024 2/4 8 16/32 64 128', goal: 2048 }],
  'threes-1536': [{ size: 3, goal: 1536 }, { position: '768 768 1/2 3 6/12 24 48' }],
  'south-park-run': [{ size: 200 }, { size: 20, seed: 'win12' }],
};

/** Takes a game through everything that it can show, and calls `check(name)` at each stop. */
export async function visitStates(game, check) {
  const page = game.page();
  const tag = await game.evaluate((element) => element.localName);
  const stop = async (name) => {
    await frames(page);
    await check(name);
  };
  const press = async (key, name) => {
    await page.keyboard.press(key);
    await stop(name);
  };

  await game.evaluate((element, options) => {
    Object.assign(element, { position: null, walls: null, seed: 'states', speed: 0.25 }, options);
    element.focus();
  }, QUICK[tag][0]);
  await stop('ready');
  await page.keyboard.press('Enter');
  await press('p', 'paused');
  await press('?', 'help');
  await page.keyboard.press('Escape');

  await finish(game, {}, 'lost');
  await stop('lost');
  const recording = await game.evaluate((element) => element.recording);
  const more = game.getByRole('button', { name: 'More' });
  if (await more.count()) await more.click().then(() => stop('menu'));
  await game.getByRole('button', { name: 'Best scores' }).last().click();
  await stop('scores');
  await page.keyboard.press('Escape');

  await finish(game, QUICK[tag][1], 'won');
  await stop('won');
  await game.evaluate((element, replay) => (element.replay = replay), recording);
  await stop('replay');
  await game.evaluate((element) => (element.replay = 'cut short'));
  await stop('error');
}

/** Plays to an ending or a win, with a page's frames hurried along. */
async function finish(game, options, status) {
  const play = (element, given) => {
    Object.assign(element, given, { speed: 4 });
    element.start();
    const { requestAnimationFrame } = window;
    let now = performance.now();
    window.requestAnimationFrame = (callback) =>
      requestAnimationFrame(() => callback((now += 190)));
    return (async () => {
      for (let move = 0; element.state.status === 'playing'; move++) {
        if ('board' in element.state) element.input(['left', 'up', 'right', 'down'][move % 4]);
        else await new Promise(requestAnimationFrame);
      }
      window.requestAnimationFrame = requestAnimationFrame;
    })();
  };
  await game.evaluate(play, options);
  await until(() => game.locator('.veil.ended').count());
  assert.equal(await statusOf(game), status);
}
