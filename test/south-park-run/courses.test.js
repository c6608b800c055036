import assert from 'node:assert/strict';
import { test } from 'node:test';
import { replay } from '../../components/engine.js';
import { rules } from '../../components/south-park-run/rules/index.js';
import { bot, playOut, playSeeds, scripted } from '../bench/runner-players.js';
import { range } from '../engine/support.js';
import { runnerGame } from './street.js';

// The bot comes first: after the other players, Node 20 runs it twenty times slower.
test('the bot finishes short, usual and long courses', () => {
  for (const size of [20, 70, 200]) {
    const ending = playOut(bot, { size, seed: `${size}` }).state.ending;
    assert.equal(ending, 'finish', `size ${size}`);
  }
});

test('the world stays whole numbers that survive JSON, and the bot needs only the street', () => {
  const game = runnerGame({ size: 30, seed: 'plain' });
  const think = rules.createBot();
  while (!game.world.over) {
    const action = game.hint();
    const { entities, options } = game.world;
    assert.equal(think({ entities, options }, 1).next().value, action);
    if (action) assert.equal(game.input(action), true);
    game.tick();
    const text = JSON.stringify(game.world.entities);
    assert.doesNotMatch(text, /\d\.\d/);
    assert.deepEqual(JSON.parse(text), game.world.entities);
  }
  assert.ok(game.world.resources.bursts && game.world.resources.rescues);
});

test('standing still loses at least 90% of 200 courses', () => {
  const lost = range(200).filter((seed) => {
    const game = runnerGame({ size: 70, seed: `${seed + 1}` });
    game.tick(Infinity);
    return game.world.status === 'lost';
  });
  assert.ok(lost.length >= 180, `${lost.length} lost`);
});

test('a player with a 300 ms reaction meets each ending', () => {
  const endings = new Set(playSeeds(scripted, 30).map(({ ending }) => ending));
  assert.deepEqual(endings, new Set(['finish', 'hp', 'friend']));
});

test('a whole run replays to the same state', () => {
  const game = playOut(scripted, { seed: 'again' });
  assert.deepEqual(replay(game.recording).state, game.state);
});
