import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { forge } from '../core/forge.js';
import { anyMove, range } from '../engine/support.js';
import { first, withNewRules } from '../formats/gem-dig.js';
import { cabinetOf, playRound, settle, snake, tiles } from './support.js';

const friend = createGame('game-2048', { size: 5, seed: 'friend' });
const boards = [friend.state.board, ...range(80).map(() => (anyMove(friend), friend.state.board))];

function watching() {
  const cabinet = cabinetOf(tiles);
  playRound(cabinet, 2);
  cabinet.ask.watch(friend.recording, true);
  cabinet.heard();
  return cabinet;
}

test("a recording takes no input, and the visitor's game waits untouched behind it", () => {
  const { state, ask } = watching();
  const { own } = state;
  ask.go();
  ask.beat();
  assert.deepEqual([ask.play('left'), ask.playRemotely('down'), ask.undo()], [false, false, false]);
  assert.deepEqual([state.shown.source, state.shown.state.board], ['replay', boards[1]]);
  ask.watch();
  assert.deepEqual([state.shown === own, own.world.step, own.assisted], [true, 2, false]);
});

test("a recording's controls do nothing once it has gone, though they may still be drawn", async () => {
  const { state, ask } = watching();
  const { own } = state;
  ask.watch();
  ask.takeChallenge();
  ask.setRate(2);
  await ask.seek(3);
  assert.deepEqual([state.shown === own, own.world.step, state.toBeat], [true, 2, undefined]);
});

test('a real-time game is paused for a recording', () => {
  const { state, ask } = cabinetOf(snake);
  ask.go();
  ask.watch(createGame('snake-game').recording);
  assert.equal(state.own.status, 'paused');
});

test('new rules replace the game that waits, and leave the recording showing', () => {
  const { state, set, heard } = watching();
  set({ size: 3 });
  assert.deepEqual([state.own.state.board.length, state.shown.state.board], [3, boards[0]]);
  assert.ok(!heard().includes('switched'));
});

test('a seek goes either way, and of two the later holds', async () => {
  const { state, ask } = watching();
  for (const steps of [[70], [3], [80, 10], [0, 65]]) {
    await Promise.all(steps.map((step) => ask.seek(step)));
    assert.deepEqual(state.shown.state.board, boards[steps.at(-1)]);
    assert.deepEqual([state.shown.status, state.watched.target], ['paused', undefined]);
  }
});

test('a restart, or going on from the end, shows a recording from its start', async () => {
  const { state, ask } = watching();
  for (const again of [ask.restart, ask.go]) {
    await ask.seek(80);
    again();
    await settle();
    assert.deepEqual(state.shown.state.board, boards[0]);
  }
  assert.equal(state.shown.running, true);
});

test('a false score is refused before it is watched, in the words for a link or an attribute', async () => {
  const boast = forge('game-2048', { score: 8 });
  for (const [linked, words] of [
    [true, /^The link cannot be opened\. The recording was altered/],
    [false, /^replay="1\.game-2048.* cannot be used\. The recording was altered/],
  ]) {
    const { state, ask } = cabinetOf(tiles);
    ask.watch(boast, linked);
    await settle();
    assert.match(state.errors.join(), words);
    assert.equal(state.shown, state.own);
    ask.watch('');
    assert.deepEqual(state.errors, []);
  }
});

test('a challenge lasts through restarts, until the rule attributes change', () => {
  const { state, ask, set } = watching();
  ask.takeChallenge();
  assert.deepEqual(
    [state.shown.status, state.watched, state.linked],
    ['playing', undefined, false],
  );
  ask.restart();
  assert.deepEqual([state.shown.state.board, state.own.terms.stake], [boards[0], 'foreign']);
  set({ size: 3 });
  ask.restart();
  assert.deepEqual([state.shown.state.board.length, state.own.terms.stake], [3, 'own']);
});

test('a run under older rules is watched and challenged under them', () => {
  const old = cabinetOf(first);
  old.ask.play(['dig', 0]);
  const { state, ask } = cabinetOf(withNewRules);
  ask.watch(old.state.own.recording);
  ask.go();
  ask.beat();
  assert.equal(state.shown.world.score, 1);
  ask.takeChallenge();
  ask.play(['dig', 0]);
  assert.equal(state.own.recording, old.state.own.recording);
});
