import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertGoes,
  frames,
  markup,
  part,
  ROUND,
  SCRIPT,
  stateOf,
  statusOf,
  TAGS,
  until,
  untilStatus,
} from '../host-pages/games.js';
import { fakeGamepads } from '../support/gamepads.js';
import { open } from '../support/page.js';

const BUTTONS = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  Back: 8,
  Start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

async function withPads(html, setUp = 'plug(0); game.focus()') {
  const visit = await open(SCRIPT + html, {
    beforeLoad: (page) => page.addInitScript(fakeGamepads),
  });
  const { page } = visit;
  const run = (script) => page.evaluate(script).then(() => frames(page));
  const hold = (name, pressed = true, pad = 0) =>
    run(`pads[${pad}].buttons[${BUTTONS[name]}].pressed = ${pressed}`);
  const press = (name, pad) => hold(name, true, pad).then(() => hold(name, false, pad));
  await run(setUp);
  return { ...visit, game: page.locator('#game'), run, hold, press };
}

// Threes is steered as 2048 is.
for (const tag of TAGS.filter((each) => each !== 'threes-1536')) {
  test(`${tag} starts with A, and follows the D-pad and the stick`, async () => {
    const { game, run, hold, press, errors } = await withPads(markup(tag, 'id="game"'));
    await press('A');
    assert.equal(await statusOf(game), 'playing');
    for (const way of ROUND) {
      await assertGoes(game, way, () => hold(way));
      await hold(way, false);
    }
    await assertGoes(game, 'up', () => run('pads[0].axes = [0.1, -0.9]'));
    await assertGoes(game, 'left', () => run('pads[0].axes = [-0.9, 0.1]'));
    assert.deepEqual(errors, []);
  });
}

test('a stick makes one move however it drifts or wavers, and X takes that back', async () => {
  const { game, run, press } = await withPads(markup('game-2048', 'id="game"'));
  const stepAfter = async (axes) =>
    (await run(`pads[0].axes = [${axes}]`), await stateOf(game)).step;
  assert.equal(await stepAfter([0.3, 0.2]), 0);
  for (const axes of [
    [0.9, 0],
    [0.5, 0],
    [0.9, 0],
    [0.68, 0.72],
    [0.72, 0.68],
    [0, 0],
  ])
    assert.equal(await stepAfter(axes), 1, `${axes}`);
  await press('X');
  assert.equal((await stateOf(game)).step, 0);
});

test('Start pauses and resumes, and Back asks before it gives a game up', async () => {
  const { game, press } = await withPads(markup('snake-game', 'id="game"'));
  await press('Start');
  await until(async () => (await stateOf(game)).step >= 10);
  await press('Start');
  assert.equal(await statusOf(game), 'paused');
  await press('Start');
  await untilStatus(game, 'playing');
  await press('Back');
  await game.getByRole('dialog').waitFor();
  await press('B');
  assert.deepEqual([await game.getByRole('dialog').count(), await statusOf(game)], [0, 'paused']);
  await press('Back');
  await press('A');
  assert.equal(await statusOf(game), 'ready');
});

test('two players have a gamepad each, and are told so; one that is unplugged pauses', async () => {
  const { game, run, press } = await withPads(
    '<snake-game id="game" players="2" walls="wrap" speed="0.25"></snake-game>',
    'plug(1); plug(3); game.focus()',
  );
  assert.equal(await part(game, 'message').getByText('🎮').count(), 2);
  await press('up', 1);
  await press('down', 3);
  const ways = async () => `${(await stateOf(game)).snakes.map(({ direction }) => direction)}`;
  await until(async () => (await ways()) === 'up,down');
  await run('unplug(3)');
  assert.equal(await statusOf(game), 'paused');
});

test('gamepads are polled only while a standard one is connected and the game has the focus', async () => {
  const { page, run, hold, game } = await withPads(
    `${markup('game-2048', 'id="game"')}<input id="field">`,
    '',
  );
  async function pollsAfter(script) {
    await run(script);
    const before = await page.evaluate('polls');
    await frames(page, 4);
    return (await page.evaluate('polls')) > before;
  }
  assert.equal(await pollsAfter('game.focus()'), false);
  assert.equal(await pollsAfter('plug(1, "")'), false);
  assert.equal(await pollsAfter('plug(0)'), true);
  assert.equal(await pollsAfter('field.focus()'), false);
  await hold('left');
  assert.equal(await pollsAfter('game.focus()'), true);
  assert.equal((await stateOf(game)).step, 0);
  assert.equal(await pollsAfter('unplug(0)'), false);
  assert.equal(await pollsAfter('plug(0); game.remove()'), false);
});

test('a page whose policy forbids gamepads plays by the keyboard', async () => {
  const { page, errors } = await open(SCRIPT + markup('game-2048'), {
    headers: { 'permissions-policy': 'gamepad=()' },
  });
  const game = page.locator('game-2048');
  await part(game, 'start').click();
  await assertGoes(game, 'up', () => page.keyboard.press('ArrowUp'));
  assert.deepEqual(errors, []);
});

test('a gamepad that the system lists twice makes one move for one press', async () => {
  const { game, run } = await withPads(
    markup('threes-1536', 'id="game"'),
    'plug(0); plug(1); game.focus()',
  );
  for (const [steps, way] of ['up', 'left'].entries()) {
    // One of the two is a frame late.
    for (const pressed of [true, false])
      for (const pad of [0, 1])
        await run(`pads[${pad}].buttons[${BUTTONS[way]}].pressed = ${pressed}`);
    assert.equal((await stateOf(game)).step, steps + 1);
  }
});
