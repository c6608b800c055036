// Members, and the prizes that they and guests claim.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { byBot, ladder, played, tokenOf, won } from '../leaderboard/games.js';
import { assertRefused, visitor } from './support.js';

const claimOf = (server, prize) => (who, more, from) =>
  visitor(server, who, from).ask('claims', 'POST', {
    prize,
    recording: won(who).recording,
    ...more,
  });

export function testMembersAndPrizes(open) {
  test('a member is one player on every device, under the site’s name for them', async () => {
    const server = await open();
    const [laptop, phone] = [await server.member('ada'), await server.member('ada')].map((jwt) =>
      visitor(server, jwt),
    );
    const [low, high] = ladder(2);
    await laptop.post(low, { name: 'Someone else' });
    assert.deepEqual(await visitor(server).sees(), [['Ada Lovelace', low.score]]);
    assert.equal((await phone.read()).you.score, low.score);
    await phone.post(high);
    assert.deepEqual(await phone.sees(), [['Ada Lovelace', high.score]]);
    assertRefused(await phone.ask('player', 'PUT', { name: 'Bo' }), 400, 'request');
    await laptop.ask('player', 'DELETE');
    assert.deepEqual(await phone.sees(), []);
  });

  test('a JWT that was altered, or that has run out, enters nothing but still reads', async () => {
    const server = await open();
    const [ada, bo] = [await server.member('ada'), await server.member('bo')];
    const unsigned = Buffer.from('{"alg":"none","typ":"JWT"}').toString('base64url');
    async function assertStranger(jwt, cause) {
      assertRefused(await visitor(server, jwt).post(played(1)), 401, 'member', cause);
      assert.deepEqual(await visitor(server, jwt).sees(), []);
    }
    await assertStranger(`${unsigned}.${ada.split('.')[1]}.`, /not signed/);
    await assertStranger(ada.replace(ada.split('.')[1], bo.split('.')[1]), /not signed/);
    server.time = new Date(Date.now() + 25 * 3_600_000).toISOString();
    await assertStranger(ada, /expired/);
  });

  test('where guests are kept out, a guest can read, and neither post nor claim', async () => {
    const server = await open({ membersOnly: true });
    const claim = claimOf(server, await server.prize({ codes: ['A1'] }));
    const [guest, bo] = [visitor(server, 'Cy'), await server.member('bo')];
    assertRefused(await guest.post(played(1)), 403, 'members', /sign in/);
    assertRefused(await claim('Cy'), 403, 'members');
    assert.equal((await visitor(server, bo).post(played(1))).rank, 1);
    assert.equal((await claim(bo)).code, 'A1');
    const { membersOnly, rows } = await guest.read();
    assert.deepEqual([membersOnly, rows[0].name], [true, 'Bo Tanaka']);
  });

  test('each winner gets one code and the same one again, until they run out', async () => {
    const server = await open();
    const claim = claimOf(server, await server.prize({ codes: ['A1', 'a1'] }));
    const first = await Promise.all([1, 2, 3].map(() => claim('Ada')));
    assert.deepEqual(first, Array(3).fill({ code: 'A1', consent: null }));
    assert.equal((await claim('Bo')).code, 'a1');
    assertRefused(await claim('Cy'), 410, 'gone', /All of this prize’s codes/);
    assert.equal((await claim('Ada', won('another'))).code, 'A1');
    assert.equal((await claim('Ada', { recording: undefined })).code, 'A1');
  });

  test('thirty winners at once hold exactly the twenty codes', async () => {
    const server = await open();
    const codes = Array.from({ length: 20 }, (_, index) => `CODE-${10 + index}`);
    const claim = claimOf(server, await server.prize({ codes }));
    const held = await Promise.all(
      Array.from({ length: 30 }, (_, each) => claim(`Winner ${each}`)),
    );
    assert.deepEqual(held.map(({ code }) => code).sort(), [...codes, ...Array(10).fill('gone')]);
  });

  test('a claim needs a prize that exists, and a whole recording of its game', async () => {
    const server = await open();
    const claim = claimOf(server, await server.prize({ codes: ['A1'] }));
    assertRefused(await claim('Ada', { prize: 'f'.repeat(24) }), 404, 'missing');
    assertRefused(await claim('Ada', { prize: 7 }), 400, 'request', /^prize/);
    assertRefused(
      await claim('Ada', byBot('snake-game')),
      422,
      'rules',
      /for game-2048, and not for snake-game/,
    );
    assertRefused(
      await claim('Ada', { recording: won(1).recording.slice(0, -5) }),
      422,
      'recording',
    );
    assertRefused(
      await claim('Ada', { recording: undefined }),
      422,
      'recording',
      /needs the recording/,
    );
    await visitor(server, 'Cy').post(played(1));
    await server.ban('Cy');
    assertRefused(await claim('Cy'), 403, 'banned');
    assert.equal((await claim('Ada')).code, 'A1');
  });

  test('too early and too late are told by the prize’s own clock, and a code outlasts its end', async () => {
    const server = await open();
    const dates = { from: '1 June 2027', until: '2027-06-02', timezone: 'Asia/Tokyo' };
    const claim = claimOf(server, await server.prize({ codes: ['A1', 'B2', 'C3'], ...dates }));
    server.time = '2027-05-31T14:59Z';
    const early = await claim('Ada');
    assertRefused(early, 403, 'unopened');
    assert.equal(early.opens, Date.parse('2027-05-31T15:00Z'));
    server.time = '2027-05-31T15:00Z';
    assert.equal((await claim('Ada')).code, 'A1');
    server.time = '2027-06-02T14:59Z';
    assert.equal((await claim('Bo')).code, 'B2');
    server.time = '2027-06-02T15:00Z';
    assertRefused(await claim('Cy'), 410, 'ended');
    assert.equal((await claim('Ada')).code, 'A1');
  });

  test('an e-mail address gets one code, under the words that were shown', async () => {
    const server = await open();
    const consent = 'Send me <b>news</b> & more.';
    const claim = claimOf(server, await server.prize({ codes: ['A1', 'B2'], consent }));
    assert.deepEqual(await claim('Ada'), { code: null, consent });
    for (const email of ['ada@example', 'ada', 'a da@example.com', 'a@b@example.com']) {
      assertRefused(await claim('Ada', { email }), 422, 'email');
    }
    const older = { email: 'ada@example.com', consent: 'Older words.' };
    assert.deepEqual(await claim('Ada', older), { code: null, consent });
    for (const email of [
      ' ada@Example.com ',
      'Ada <ADA+2@example.com>',
      'mailto:ada@example.com,',
      'ａｄａ＠example.com',
    ]) {
      assert.equal((await claim(email.replaceAll('.', ''), { email, consent })).code, 'A1', email);
    }
    assert.equal((await claim('Bo', { email: 'bö@bücher.example' })).code, 'B2');
    // No one is asked for an address in return for nothing.
    assertRefused(await claim('Cy'), 410, 'gone');
  });

  test('one network address gets only twenty codes in a day', async () => {
    const server = await open();
    const codes = Array.from({ length: 23 }, (_, index) => `CODE-${index}`);
    const claim = claimOf(server, await server.prize({ codes }));
    server.time = '2027-06-01T12:00Z';
    for (let each = 0; each < 20; each++) await claim(`Pupil ${each}`, {}, '192.0.2.1');
    assertRefused(await claim('Cy', {}, '192.0.2.1'), 403, 'network', /limit is 20 claims a day/);
    assert.equal((await claim('Pupil 0', {}, '192.0.2.1')).code, 'CODE-0');
    assert.equal((await claim('Di', {}, '192.0.2.2')).code, 'CODE-20');
    server.time = '2027-06-02T12:00Z';
    assert.equal((await claim('Cy', {}, '192.0.2.1')).code, 'CODE-21');
  });

  test('a member gets one code, and no second by signing in or out', async () => {
    const server = await open();
    const claim = claimOf(server, await server.prize({ codes: ['A1', 'B2', 'C3'] }));
    const [ada, bo] = [await server.member('ada'), await server.member('bo')];
    const at = async (browser, jwt) => (await claim(jwt, { guest: tokenOf(browser) })).code;
    assert.equal((await claim('Laptop')).code, 'A1');
    assert.deepEqual([await at('Laptop', ada), await at('Phone', ada)], ['A1', 'A1']);
    assertRefused(await claim('Phone'), 403, 'members', /sign in/);
    assert.equal(await at('Laptop', bo), 'B2');
  });
}
