import assert from 'node:assert/strict';
import { test } from 'node:test';
import { naming } from '../servers/names.js';
import { assertRefused, serve, visitor } from './support.js';

test('a name is composed, and loses half a character', async () => {
  assert.equal(await naming(await serve())('Zoe\u0308 K\ud800'), 'Zoë K');
});

test('abuse is refused by default, in its usual disguises, also as a new name', async () => {
  const shown = naming(await serve());
  for (const name of [
    'fuck',
    'xXFUCKXx',
    'f u c k',
    'ＳＨＩＴ',
    'sh1t',
    'fUcK',
    'BigAss',
    'Tit',
    'bullshit',
    'dickhead',
    'fu\u200dck',
  ]) {
    assert.equal(await shown(name), 'abuse', name);
  }
  const ada = visitor(await serve(), 'Ada');
  assertRefused(await ada.ask('player', 'PUT', { name: 'shit' }), 422, 'abuse');
});

test('the owner can block and allow words, and turn the filter off', async () => {
  const shown = naming(await serve(['--block-word', 'Räuber, 马鹿', '--allow-word', 'Tit']));
  assert.deepEqual(
    [await shown('derRAUBER'), await shown('大马鹿'), await shown('Tit')],
    ['abuse', 'abuse', 'Tit'],
  );
  assert.equal(await naming(await serve(['--filter', 'off']))('shit'), 'shit');
});
