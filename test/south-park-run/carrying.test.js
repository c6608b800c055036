import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrivals, emptyStreet, tickUntil } from './street.js';

test('guests of fourteen looks line the far side', () => {
  const guests = arrivals(emptyStreet({ due: { guest: 0 } }).game, 'guest', 3000);
  assert.equal(new Set(guests.slice(0, 8).map(({ guest }) => guest)).size, 8);
  assert.equal(new Set(guests.map(({ guest }) => guest)).size, 14);
  assert.ok(guests.every(({ body }) => body.y === 208 * 8));
});

test('grab with nobody in reach changes nothing', () => {
  const { game, guest } = emptyStreet();
  guest(450);
  const before = JSON.stringify(game.world);
  assert.equal(game.input('grab'), false);
  assert.equal(JSON.stringify(game.world), before);
});

test('grab lifts the nearest guest only, who then goes where the player goes', () => {
  const { game, guest } = emptyStreet({ at: [450, 220] });
  guest(420);
  const lifted = guest(460);
  assert.equal(game.input('grab'), true);
  assert.equal(game.state.player.carrying, 'guest');
  assert.deepEqual(game.state.guests, [{ x: 420, y: 208 }]);
  game.input('down');
  game.tick(20);
  assert.deepEqual([lifted.body.x / 8, lifted.body.y / 8], [450, 280]);
});

test('a thrown guest flies at the nearest cow and bursts it', () => {
  const { game, guest, cow } = emptyStreet({ at: [450, 220] });
  guest(450);
  cow(20, 440);
  cow(600, 350, { vy: 5 });
  game.input('grab');
  game.input('grab');
  assert.equal(game.state.player.carrying, null);
  assert.equal(
    tickUntil(game, ({ cows }) => cows.length === 1),
    25,
  );
  assert.equal(game.state.cows[0].y, 440);
  assert.deepEqual(game.state.guests, []);
  assert.equal(game.state.score, 50);
  game.tick(60);
  assert.equal(game.world.entities.length, 2);
});

test('a second guest thrown at the same cow lands unharmed', () => {
  const { game, guest, cow } = emptyStreet({ at: [450, 220] });
  guest(450);
  guest(460);
  cow(200, 400);
  for (let presses = 0; presses < 4; presses++) assert.equal(game.input('grab'), true);
  game.tick(30);
  assert.deepEqual([game.state.cows.length, game.state.guests.length], [0, 1]);
  assert.equal(game.state.score, 50);
});

test('with no cow on screen the guest is put down, and goes back to the pavement', () => {
  const { game, guest, cow } = emptyStreet({ at: [450, 220] });
  guest(450);
  game.input('grab');
  game.input('down');
  game.tick(20);
  cow(-70, 440);
  game.input('grab');
  assert.deepEqual(game.state.guests, [{ x: 450, y: 280 }]);
  game.tick(100);
  assert.equal(game.state.guests[0].y, 208);
});

test('a player who is down cannot grab', () => {
  const { game, guest, cow } = emptyStreet({ at: [450, 220] });
  guest(460);
  cow(420, 220);
  game.tick();
  assert.equal(game.input('grab'), false);
});

test('the friend is signalled in time to cross the scene, and enters on the right after 10 s', () => {
  const { game } = emptyStreet({ at: [40, 220], due: { friend: 600 } });
  tickUntil(game, ({ signal }) => signal);
  game.input('right');
  tickUntil(game, ({ friend }) => friend);
  assert.equal(game.state.step, 600);
  assert.equal(game.state.signal, null);
  assert.equal(game.state.player.x, 860);
  assert.ok(game.state.friend.x >= 900);
});

test('the friend does not step out in front of a cow', () => {
  const { game, cow } = emptyStreet({ due: { friend: 600 } });
  game.tick(599);
  cow(800, game.state.signal.y);
  tickUntil(game, ({ friend }) => friend);
  assert.deepEqual(game.state.cows, []);
});

test('the friend wanders toward a cow, whose touch ends the game', () => {
  const { game, cow, friend } = emptyStreet({ at: [40, 220] });
  friend(880, 350);
  cow(470, 400);
  tickUntil(game, ({ over }) => over);
  assert.deepEqual([game.state.status, game.state.ending], ['lost', 'friend']);
  assert.ok(game.state.friend.x < 800 && game.state.friend.y > 376);
});

test('a cow that touches the friend while he is carried ends the game too', () => {
  const { game, cow, friend } = emptyStreet({ at: [300, 335] });
  friend(300, 335);
  game.input('grab');
  cow(200, 335);
  tickUntil(game, ({ over }) => over);
  assert.deepEqual([game.state.player.carrying, game.state.ending], ['friend', 'friend']);
});

test('the friend is lifted before a nearer guest, and is put down rather than thrown', () => {
  const { game, cow, friend, guest } = emptyStreet();
  guest(450, 335);
  friend(480, 335);
  cow(700, 440);
  game.input('grab');
  assert.equal(game.state.player.carrying, 'friend');
  game.input('grab');
  game.tick(30);
  assert.equal(game.state.cows.length, 1);
  assert.ok(game.state.friend.x < 450 && game.state.friend.y > 335);
  assert.equal(game.state.score, 0);
});

test('put down at the far side he is safe, scrolls away and returns 10 s or more later', () => {
  const { game, cow, friend } = emptyStreet({ at: [300, 230] });
  friend(300, 230);
  game.input('grab');
  game.input('grab');
  assert.equal(game.state.score, 250);
  assert.equal(game.input('grab'), false);
  game.input('down-right');
  cow(200, 220);
  tickUntil(game, (state) => !state.friend);
  assert.equal(game.state.over, false);
  assert.ok(tickUntil(game, (state) => state.friend) >= 600);
});
