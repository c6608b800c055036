import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serverPackage } from './process.js';
import { assertRefused, ladder, played, serve, tokenOf, visitor } from './support.js';
import { claim, FLAGS, memberOf, SECRET, servePrize } from './winners.js';

const { sign } = serverPackage('hono/jwt');
const signedIn = (server, jwt) => visitor(server, '', { authorization: `Bearer ${jwt}` });
const [ada, bo] = ['Ada Lovelace', 'Bo'].map((name, id) => memberOf({ id, name }, SECRET));

test('a member has the name of their latest JWT, cut to fit', async () => {
  const server = await serve(FLAGS);
  const [low, high] = ladder(2);
  await signedIn(server, ada).post(low, { name: 'Someone else' });
  assert.deepEqual(await visitor(server).sees(), [['Ada Lovelace', low.score]]);
  const name = 'Augusta Ada King, Countess of Lovelace';
  const phone = signedIn(server, await sign({ sub: 0, name, exp: 4e9 }, SECRET));
  assert.equal((await phone.read()).you.score, low.score);
  await phone.post(high);
  assert.deepEqual(await phone.sees(), [['Augusta Ada King, Count…', high.score]]);
});

test('a JWT that the site did not sign, or that has run out, enters nothing but still reads', async () => {
  const server = await serve(FLAGS);
  const payload = { sub: '1', name: 'Ada', exp: 4e9 };
  const unsigned = Buffer.from('{"alg":"none","typ":"JWT"}').toString('base64url');
  for (const [jwt, cause] of [
    [sign(payload, `${SECRET}!`), /not signed/],
    [sign(payload, SECRET, 'HS512'), /not signed by HS256/],
    [`${unsigned}.${ada.split('.')[1]}.`, /not signed/],
    [ada.replace(ada.split('.')[1], bo.split('.')[1]), /not signed/],
    [sign({ ...payload, exp: 1 }, SECRET), /expired/],
    [sign({ ...payload, exp: undefined }, SECRET), /no usable "exp"/],
    [sign({ ...payload, sub: '' }, SECRET), /no usable "sub"/],
  ]) {
    const stranger = signedIn(server, await jwt);
    assertRefused(await stranger.post(played(1)), 401, 'member', cause);
    assert.deepEqual(await stranger.sees(), []);
  }
  const plain = signedIn(await serve(), ada);
  assertRefused(await plain.post(played(1)), 401, 'member', /needs --member-secret/);
});

test('a claim has its member’s id and name, also if they won it as a guest', async () => {
  const server = await servePrize();
  const at = async (browser, jwt) => (await claim(server, jwt, { guest: tokenOf(browser) })).code;
  assert.equal((await claim(server, 'Laptop')).code, 'A1');
  assert.equal(await at('Laptop', ada), 'A1');
  assert.equal(await at('Laptop', bo), 'B2');
  assert.deepEqual(
    (await server.owner.ask('claims')).map(({ code, member, name }) => [code, member, name]),
    [
      ['B2', '1', 'Bo'],
      ['A1', '0', 'Ada Lovelace'],
    ],
  );
});
