import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Game } from '../../components/core/game.js';
import { cabinetOf, LOSABLE, playRound, snake, tiles, WINNABLE } from './support.js';

describe('attributes', () => {
  test('that have not changed cause nothing', () => {
    const { ask, heard } = cabinetOf(tiles);
    ask.configure();
    assert.deepEqual(heard(), []);
  });

  test('deal a new game if the rules resolve anew, and otherwise keep it', () => {
    const { state, set, heard } = cabinetOf(tiles);
    const { own } = state;
    set({ size: '4 x 4', theme: 'dark' });
    assert.deepEqual([state.own === own, heard()], [true, ['configured', 'changed']]);
    set({ size: 5 });
    assert.deepEqual(heard('changed'), ['dealt', 'switched', 'configured']);
    assert.equal(state.shown.state.board.length, 5);
  });

  test('that come late may still bring a save back, until the visitor has played', () => {
    const cabinet = cabinetOf(tiles);
    const resumable = [];
    cabinet.on('dealt', (may) => resumable.push(may));
    cabinet.set({ size: 5 });
    playRound(cabinet, 1);
    cabinet.set({ size: 6 });
    cabinet.set({ size: 5 });
    assert.deepEqual(resumable, [true, false, false]);
  });

  test('have each problem told once, for as long as it lasts', () => {
    const { state, set, on } = cabinetOf(tiles);
    const told = [];
    on('problem', (message) => told.push(message.split(' ')[0]));
    for (const given of [{ size: 99 }, { theme: 'red' }, { size: 4 }, { size: 99 }]) set(given);
    assert.deepEqual(told, ['size="99"', 'theme="red"', 'size="99"']);
    assert.equal(state.errors.length, 2);
  });
});

describe('a game', () => {
  test('tells of a change before its milestones, and of those in order', () => {
    const { ask, heard } = cabinetOf(tiles, WINNABLE);
    ask.play('down');
    assert.deepEqual(heard('takenOver', 'keep', 'finished'), [
      'changed',
      'start',
      'changed',
      'score',
      'win',
    ]);
    ask.go();
    assert.deepEqual(heard(), ['changed', 'resume']);
  });

  test('with no move at all is over as it starts', () => {
    const { ask, heard } = cabinetOf(tiles, { position: '2 4/8 16', goal: 64 });
    ask.go();
    assert.deepEqual(heard('changed'), ['start', 'over']);
  });

  test('can be replaced by a listener, and its milestones still carry it', () => {
    const { state, ask, on } = cabinetOf(tiles, LOSABLE);
    const statuses = [];
    on('milestone', (name) => name === 'over' && ask.restart());
    on('milestone', (name, session) => name === 'over' && statuses.push(session.status));
    ask.play('down');
    assert.deepEqual([statuses, state.shown.status], [['lost'], 'ready']);
  });

  test('comes back from a save paused if it runs in real time, and else playing', () => {
    for (const [given, status] of [
      [{}, 'paused'],
      [{ speed: 'step' }, 'playing'],
    ]) {
      const { state, ask } = cabinetOf(snake, given);
      const game = new Game(snake, state.own.world.options);
      game.tick();
      ask.restore(game, { id: 'old', assisted: true });
      const { id, assisted, resumed, unkept } = state.own;
      assert.deepEqual([state.shown.status, id, assisted], [status, 'old', true]);
      assert.deepEqual([resumed, unkept], [true, false]);
    }
  });

  test('counts at the slowest speed at which it has moved', () => {
    const { state, ask, set } = cabinetOf(snake, { speed: 0.5 });
    const paceAt = (speed) => (set({ speed }), state.own.pace);
    assert.equal(paceAt(2), 2);
    ask.go();
    ask.beat();
    assert.deepEqual([4, 1, 2, 'step', 4].map(paceAt), [2, 1, 1, 0, 0]);
  });
});

describe('keeping', () => {
  const counted = (cabinet) => {
    const kept = [];
    cabinet.on('keep', () => kept.push({ id: cabinet.state.own.id, ...cabinet.state.own.state }));
    return kept;
  };

  for (const [occasion, cause] of Object.entries({
    'a pause': ({ ask }) => ask.pause(),
    'a sheet': ({ ask }) => ask.openSheet('help'),
    'the visitor looking away': ({ ask }) => ask.lookAway(),
    'a restart': ({ ask }) => ask.restart(),
    'new rules': ({ set }) => set({ size: 5 }),
  })) {
    test(`is asked for by ${occasion}, once, with the game as it was`, () => {
      const cabinet = cabinetOf(tiles);
      const kept = counted(cabinet);
      playRound(cabinet, 3);
      assert.deepEqual([kept, cabinet.state.own.unkept], [[], true]);
      cause(cabinet);
      cabinet.ask.keep();
      assert.deepEqual(
        kept.map(({ step, board }) => [step, board.length]),
        [[3, 4]],
      );
    });
  }

  test('comes before the page hears of an ending, and again after an undo', () => {
    const cabinet = cabinetOf(tiles, LOSABLE);
    const kept = counted(cabinet);
    cabinet.ask.play('down');
    assert.deepEqual(cabinet.heard('changed', 'takenOver'), ['start', 'keep', 'finished', 'over']);
    cabinet.ask.undo();
    assert.deepEqual(
      kept.map(({ over }) => over),
      [true, false],
    );
  });

  test('passes over a game that only the bot has played, and so does giving it up', () => {
    const { ask, heard } = cabinetOf(tiles, WINNABLE);
    ask.handOver();
    ask.playAsBot('down');
    ask.restart();
    assert.deepEqual(heard('changed'), ['start', 'score', 'win', 'dealt', 'switched']);
    ask.play('right');
    ask.restart();
    assert.deepEqual(heard('changed', 'takenOver').slice(0, 3), ['start', 'keep', 'abandoned']);
  });
});
