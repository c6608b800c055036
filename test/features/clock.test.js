import assert from 'node:assert/strict';
import { test } from 'node:test';
import { autoplay } from '../../components/features/autoplay.js';
import { clock } from '../../components/features/clock.js';
import { createGame } from '../../components/engine.js';
import { settle, snake, tiles } from '../cabinet/support.js';
import { anyMove, range } from '../engine/support.js';
import { framesWaiting, mount, showFrames } from './machine.js';

const ENDLESS = { walls: 'wrap', position: '*..../...../..S../...../.....' };
const open = (rules, properties) => mount(rules, [clock, autoplay], properties);

test('the clock asks for frames only while there is a step to take or a change to report', () => {
  const { ask, remove } = open(snake, ENDLESS);
  const waitsAfter = (act) => (act(), showFrames(2, 16), framesWaiting());
  const acts = [() => {}, ask.go, ask.pause, ask.go, () => ask.setVisible(false)];
  assert.deepEqual(acts.map(waitsAfter), [0, 1, 0, 1, 0]);
  assert.deepEqual([() => (ask.setVisible(true), ask.go()), remove].map(waitsAfter), [1, 0]);
});

test("a recording's pace is the speed attribute times its own rate", () => {
  const run = createGame('game-2048', { seed: 'pace' });
  range(60).forEach(() => anyMove(run));
  const { state, ask } = open(tiles, { speed: 2 });
  ask.watch(run.recording);
  ask.setRate(4);
  ask.go();
  showFrames(1 + 10, 111);
  assert.equal(state.shown.world.step, 40);
});

test('autoplay steers both of two players', () => {
  const { state } = open(snake, { players: 2, autoplay: true });
  showFrames(60, 160);
  assert.deepEqual(
    state.own.state.snakes.map(({ alive }) => alive),
    [true, true],
  );
  assert.ok(state.own.world.step > 50);
});

test('autoplay goes on after a win', async () => {
  const { state, on } = open(snake, { size: 8, goal: 4, autoplay: true });
  const heard = [];
  on('milestone', (name) => /win|resume/.test(name) && heard.push(name));
  showFrames(40, 160);
  await settle();
  assert.deepEqual([heard, state.own.status, state.botPlays], [['win', 'resume'], 'playing', true]);
});

test("autoplay starts again after the page's restart, but not after the visitor's", () => {
  const { state, ask, set } = open(snake, { autoplay: true });
  const after = (restart) => (restart(), set(), state.botPlays);
  assert.deepEqual([ask.restart, ask.startAfresh, ask.restart].map(after), [true, false, false]);
});

test('a game that a listener moves in the page still asks for one frame at a time', () => {
  const { ask, on, remove, insert } = open(snake, ENDLESS);
  on('milestone', (name) => name === 'change' && (remove(), insert()));
  ask.go();
  showFrames(1, 16);
  assert.equal(framesWaiting(), 1);
});

test('autoplay goes on from a win once a recording that came between is gone', async () => {
  const { state, ask, on } = open(snake, { size: 8, goal: 4, autoplay: true });
  on('milestone', (name) => name === 'win' && ask.watch(state.own.recording));
  showFrames(40, 160);
  await settle();
  assert.equal(state.own.status, 'won');
  ask.watch();
  await settle();
  assert.equal(state.shown.status, 'playing');
});
