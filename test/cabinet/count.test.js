import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cabinetOf, runner, snake, tiles } from './support.js';

function paused(rules, given) {
  const cabinet = cabinetOf(rules, given);
  cabinet.ask.go();
  cabinet.ask.beat();
  cabinet.ask.pause();
  return cabinet;
}

for (const rules of [snake, runner]) {
  test(`${rules.tag} goes on after a count of three`, () => {
    const { state, ask } = paused(rules);
    const after = (act) => (act(), `${state.count} ${state.clockRuns}`);
    assert.deepEqual([ask.proceed, ask.countDown, ask.countDown, ask.countDown].map(after), [
      '3 false',
      '2 false',
      '1 false',
      '0 true',
    ]);
  });

  test(`${rules.tag} goes on at once on a direction, during the count or without one`, () => {
    for (const counting of [true, false]) {
      const { state, ask } = paused(rules);
      if (counting) ask.proceed();
      assert.equal(ask.steer(0, -1), true);
      assert.deepEqual([state.count, state.own.status], [0, 'playing']);
    }
  });

  test(`whatever would pause ${rules.tag} calls its count off`, () => {
    for (const [request, ...given] of [
      ['pause'],
      ['blur'],
      ['interrupt'],
      ['lookAway'],
      ['setVisible', false],
      ['openSheet', 'help'],
      ['restart'],
      ['end'],
    ]) {
      const { state, ask } = paused(rules);
      ask.proceed();
      ask[request](...given);
      assert.deepEqual([state.count, state.own.running], [0, false], request);
    }
  });

  test(`the page's own requests have no count in ${rules.tag}, and its input resumes nothing`, () => {
    const { state, ask } = paused(rules);
    assert.equal(ask.playRemotely('up'), false);
    ask.proceed();
    ask.go();
    assert.deepEqual([state.count, state.own.status], [0, 'playing']);
  });
}

test('a stick that was held as the game paused does not resume it, nor a key behind a sheet', () => {
  const { state, ask } = cabinetOf(runner);
  ask.steer(1, 0);
  ask.pause();
  ask.steer(1, 0.2);
  ask.steer(0, 0);
  ask.openSheet('help');
  ask.steer(1, 0);
  assert.equal(state.own.status, 'paused');
});

test('Keep going counts too, and a finger that is still playing does not skip the win', () => {
  const { state, ask } = cabinetOf(snake, { position: '...../...../..>*./...../.....', goal: 4 });
  ask.go();
  ask.beat();
  ask.steer(0, -1);
  assert.equal(state.own.status, 'won');
  ask.proceed();
  assert.deepEqual([state.count, state.own.status], [3, 'playing']);
  ask.steer(0, -1);
  assert.deepEqual([state.count, state.own.status], [0, 'playing']);
});

test('there is no count before a first step, in a tile game, by steps or for the bot', () => {
  const bot = cabinetOf(snake);
  bot.ask.handOver();
  bot.ask.pause();
  const others = [cabinetOf(snake), paused(tiles, { time: 60 }), paused(snake, { speed: 'step' })];
  for (const { state, ask } of [...others, bot]) {
    ask.proceed();
    assert.deepEqual([state.count, state.own.status], [0, 'playing']);
  }
});
