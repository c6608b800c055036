// The four games as a host page sees them: enough to start one and tell which way it went.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

export { sleep };

export const SCRIPT = '<script src="/arcade.js"></script>';

const OPEN_BOARD = (tile) => `. . . . ./. . . . ./. . ${tile} . ./. . . . ./. . . . .`;
const AXES = { up: [1, -1], down: [1, 1], left: [0, -1], right: [0, 1] };

const movedAlong = (placeOf) => (before, after, direction) => {
  const [axis, sign] = AXES[direction];
  return (placeOf(after)[axis] - placeOf(before)[axis]) * sign > 0;
};

const tileMoved = (tile) =>
  movedAlong(({ board }) => {
    const cell = board.flat().indexOf(tile);
    return [cell % 5, Math.floor(cell / 5)];
  });

/** With these attributes a game outlasts a test, and can go up, left, down and right in turn. */
export const GAMES = {
  'snake-game': {
    attributes: 'walls="wrap" seed="a"',
    realTime: true,
    went: (_, { snakes }, direction) => snakes[0].direction === direction,
  },
  'game-2048': { attributes: `position="${OPEN_BOARD(64)}" seed="a"`, went: tileMoved(64) },
  'threes-1536': { attributes: `position="${OPEN_BOARD(24)}" seed="a"`, went: tileMoved(24) },
  'south-park-run': {
    attributes: 'seed="a" speed="0.5"',
    realTime: true,
    went: movedAlong(({ player }) => [player.x, player.y]),
  },
};

export const TAGS = Object.keys(GAMES);
export const REAL_TIME_TAGS = TAGS.filter((tag) => GAMES[tag].realTime);
export const TILE_TAGS = TAGS.filter((tag) => !GAMES[tag].realTime);
export const ROUND = ['up', 'left', 'down', 'right'];
export const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

export const markup = (tag, more = '') => `<${tag} ${more} ${GAMES[tag].attributes}></${tag}>`;
export const allGames = (more) => TAGS.map((tag) => markup(tag, more)).join('');

export const part = (game, name) => game.locator(`[part~=${name}]`);
export const button = (game, name) => game.getByRole('button', { name, exact: true });
export const stateOf = (game) => game.evaluate((element) => element.state);
export const statusOf = async (game) => (await stateOf(game)).status;

/** Waits for something to become true, however slow the machine is. */
export async function until(holds, what = String(holds)) {
  // Each look costs the browser some ten milliseconds, so a long wait looks less often.
  let pause = 10;
  for (const deadline = Date.now() + 20_000; !(await holds()); pause = Math.min(pause * 2, 80)) {
    assert.ok(Date.now() < deadline, `It never happened: ${what}`);
    await sleep(pause);
  }
}

export const untilStatus = (game, status) =>
  until(async () => (await statusOf(game)) === status, `status ${status}`);

/** An ending is spoken a task after it is shown. */
export const untilSpoken = (game, words) =>
  until(
    async () => words.test(await game.locator('[aria-live]').textContent()),
    `speech like ${words}`,
  );

export const frames = (page, count = 2) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

/** A game sees its new box in one frame, and fits itself to it in the next. */
export const refitted = (page) => frames(page, 2);

/** Waits for what moves to come to rest, such as a board that makes room for a card. */
export const atRest = (game) =>
  game.evaluate(({ shadowRoot }) =>
    Promise.allSettled(shadowRoot.getAnimations().map(({ finished }) => finished)),
  );

/** Asserts that `act` sends the game in a direction. */
export async function assertGoes(game, direction, act) {
  const tag = await game.evaluate((element) => element.localName);
  const before = await stateOf(game);
  await act();
  await until(
    async () => GAMES[tag].went(before, await stateOf(game), direction),
    `${tag} going ${direction}`,
  );
}

/** Holds a real key until the game has followed it. */
export async function steer(game, direction, key = ARROWS[direction]) {
  const { keyboard } = game.page();
  await assertGoes(game, direction, () => keyboard.down(key));
  await keyboard.up(key);
}

/** Starts a game with the mouse and asserts that it follows the keyboard. */
export async function assertPlays(game) {
  await part(game, 'start').click();
  await steer(game, 'up');
  await steer(game, 'left');
}

export async function assertAllPlay(root) {
  for (const tag of TAGS) await assertPlays(root.locator(tag));
}

export const complaints = ({ errors, messages }) => [
  ...errors,
  ...messages.filter(({ type }) => /error|warn/.test(type)).map(({ text }) => text),
];
