import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { arrivals, emptyStreet, tickUntil } from './street.js';

const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const gaps = (events) => events.slice(1).map(({ step }, index) => step - events[index].step);

test('size is the length of the course in yards', () => {
  const yards = (size) => createGame('south-park-run', { size }).state.yardsLeft;
  assert.deepEqual([undefined, 'small', 'large', 20, '1000'].map(yards), [70, 40, 120, 20, 1000]);
  for (const size of [19, 1001, '5x5']) assert.throws(() => yards(size), /20 to 1000/);
});

test('the course passes at a yard a second wherever the player runs', () => {
  const { game } = emptyStreet();
  game.input('right');
  game.tick(600);
  assert.equal(game.state.yardsLeft, 60);
  assert.equal(game.state.score, 100);
});

test('the player runs at 180 px a second in eight directions', () => {
  const ways = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
  const diagonals = ['up-left', 'up-right', 'down-left', 'down-right'];
  for (const heading of [...Object.keys(ways), ...diagonals]) {
    const { game } = emptyStreet();
    game.input(heading);
    game.tick(30);
    const moved = [game.state.player.x - 450, game.state.player.y - 335];
    const signs = heading.split('-').reduce(
      ([x, y], way) => {
        return [x + ways[way][0], y + ways[way][1]];
      },
      [0, 0],
    );
    assert.deepEqual(moved.map(Math.sign), signs, heading);
    assert.equal(Math.round(Math.hypot(...moved)), 90, heading);
  }
});

test('a direction holds until stop, and repeating it does nothing', () => {
  const { game } = emptyStreet();
  assert.equal(game.input('stop'), false);
  assert.equal(game.input('left'), true);
  assert.equal(game.input('left'), false);
  game.tick(10);
  assert.equal(game.input('stop'), true);
  game.tick(10);
  assert.equal(game.state.player.x, 420);
});

test('the player stays on the road and in the scene', () => {
  const { game } = emptyStreet();
  game.input('up-left');
  game.tick(500);
  assert.deepEqual(game.state.player, { x: 40, y: 220, carrying: null });
  game.input('down-right');
  game.tick(500);
  assert.deepEqual(game.state.player, { x: 860, y: 450, carrying: null });
});

test('a cow runs right at 90 px a second and weaves between the sides of the road', () => {
  const { game, cow } = emptyStreet({ at: [860, 220] });
  cow(0, 430, { vy: 5 });
  game.tick(60);
  assert.equal(game.state.cows[0].x, 90);
  const turned = game.state.cows[0].y;
  game.tick();
  assert.ok(game.state.cows[0].y < turned && turned < 450);
});

test('a longhorn steers for the player', () => {
  const { game, cow } = emptyStreet({ at: [400, 400] });
  cow(0, 300, { breed: 2 });
  tickUntil(game, ({ hp }) => hp < 100, 200);
  assert.equal(game.state.hp, 85);
});

test('three kinds of cow enter from the left, more often as the course goes on', () => {
  const { game } = emptyStreet({ size: 1000, at: [40, 220], due: { cow: 0 } });
  const cows = arrivals(game, 'cow', 60_000);
  assert.deepEqual(new Set(cows.map(({ cow }) => cow.breed)), new Set([0, 1, 2]));
  assert.ok(cows.every(({ body }) => body.x < 0 && body.y >= 220 * 8 && body.y <= 450 * 8));
  assert.ok(Math.abs(mean(gaps(cows).slice(0, 12)) - 250) < 40);
  assert.ok(mean(gaps(cows).slice(-12)) < 90);
});

test('some cows skid at the middle and then run back', () => {
  const { game, cow } = emptyStreet({ at: [860, 220] });
  const herd = Array.from({ length: 40 }, () => cow(440, 400));
  game.tick(20);
  const skidding = herd.filter(({ body }) => body.vx === 0);
  assert.ok(skidding.length > 2 && skidding.length < 20);
  game.tick(40);
  assert.deepEqual(
    herd.filter(({ body }) => body.vx < 0),
    skidding,
  );
});

test('a hit costs 15, knocks the player down and forward, and gives a moment of immunity', () => {
  const { game, cow } = emptyStreet({ at: [200, 335] });
  cow(140, 335);
  tickUntil(game, ({ hp }) => hp < 100);
  game.input('up');
  game.tick(30);
  assert.ok(game.state.player.x > 260);
  assert.equal(game.state.player.y, 335);
  game.input('stop');
  game.tick(49);
  assert.equal(game.state.hp, 85);
  game.tick();
  assert.equal(game.state.hp, 70);
});

test('a cow that passes a body width away is a miss', () => {
  const { game, cow } = emptyStreet({ at: [200, 335] });
  cow(100, 360);
  game.tick(150);
  assert.ok(game.state.cows[0].x > 300);
  assert.equal(game.state.hp, 100);
});

test('poop costs 6 a second while it is touched', () => {
  const { game, poop } = emptyStreet();
  poop(480, 335);
  game.tick(30);
  assert.equal(game.state.hp, 97);
  game.tick(200);
  assert.equal(game.state.hp, 96);
});

test('poop comes about every five seconds, and goes once it has passed', () => {
  const { game } = emptyStreet({ size: 200, due: { poop: 0 } });
  assert.ok(Math.abs(mean(gaps(arrivals(game, 'poop', 9000))) - 300) < 30);
  assert.ok(game.state.poop.length <= 4);
});

test('the last hit point ends the game', () => {
  const { game, cow } = emptyStreet({ hp: 10 });
  cow(380, 335);
  tickUntil(game, ({ over }) => over);
  const { status, ending, hp } = game.state;
  assert.deepEqual({ status, ending, hp }, { status: 'lost', ending: 'hp', hp: 0 });
  assert.equal(game.input('left'), false);
});

test('crossing the line wins, with points for the distance and the hit points kept', () => {
  const { game } = emptyStreet({ size: 20, hp: 80 });
  assert.equal(
    tickUntil(game, ({ over }) => over),
    1200,
  );
  const { status, ending, yardsLeft, score } = game.state;
  assert.deepEqual([status, ending, yardsLeft, score], ['won', 'finish', 0, 20 * 10 + 80 * 5]);
});

test('the player must reach the line, so running ahead finishes sooner than hanging back', () => {
  const finish = (x) => tickUntil(emptyStreet({ size: 20, at: [x, 335] }).game, (s) => s.over);
  assert.deepEqual([finish(850), finish(50)], [880, 1520]);
});
