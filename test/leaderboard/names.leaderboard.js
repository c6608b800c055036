import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused, played, serve, visitor } from './support.js';

/** Gives what a typed name is shown as, or else the code of its refusal. */
async function naming(flags) {
  const player = visitor(await serve(flags), 'Ada');
  const game = played(1, { size: 2 });
  return async (name) =>
    (await player.post(game, { name })).code ?? (await player.read({ size: 2 })).you.name;
}

test('names in any script, and real ones that a plain filter trips on, are kept as typed', async () => {
  const shown = await naming();
  for (const name of [
    ...['山田 太郎', 'محمد', 'שרה', 'Zoë', 'Nguyễn Thị Bích', 'क्षितिज', 'สมชาย', '민준', 'Ἑλένη'],
    ...['علی\u200cرضا', '👩🏽‍🚀', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', '👨‍👩‍👧‍👦'.repeat(24), "O'Brien; --", '<img src=x>', '=1+1', '0'],
    ...['Fukuda', 'FUKUSHIMA', 'Harshit', 'Dickinson', 'Cummings', 'Analía', 'Fagundes', 'Anusha'],
    ...['Scunthorpe', 'Dick Francis', 'Shital', 'Negrón', 'Pornchai', 'Cassie', 'Hancock', 'J R R'],
    ...['Player 455', 'Ada_717', 'Marc Unter', 'Who Reads', 'Fuk Wing', 'John Lee Hooker'],
    ...[
      'Kike García',
      'Abo Ali',
      'Dicky',
      'Class 4S5',
      'Room A55',
      '5EX',
      'De Cock',
      'FK Partizan',
    ],
  ]) {
    assert.equal(await shown(name), name);
  }
});

test('a name as it is typed or pasted is the clean one', async () => {
  const shown = await naming();
  for (const typed of [
    '  Zoë  K ',
    'Zoe\u0308\u00a0K',
    '\ufeffZoë\tK\r\n',
    '\u202eZo\u200bë K\0\ud800',
  ]) {
    assert.equal(await shown(typed), 'Zoë K');
  }
});

test('a name that is unseen, too long or a tower of accents is refused', async () => {
  const shown = await naming();
  for (const name of [
    '',
    '  ',
    '\u3164',
    '\u200d',
    '\u2800',
    'a'.repeat(25),
    `a${'\u0301'.repeat(9)}`,
  ]) {
    assert.equal(await shown(name), 'name', JSON.stringify(name));
  }
});

test('abuse is refused by default, in its usual disguises, also as a new name', async () => {
  const shown = await naming();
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
  const shown = await naming(['--block-word', 'Räuber, 马鹿', '--allow-word', 'Tit']);
  assert.deepEqual(
    [await shown('derRAUBER'), await shown('大马鹿'), await shown('Tit')],
    ['abuse', 'abuse', 'Tit'],
  );
  assert.equal(await (await naming(['--filter', 'off']))('shit'), 'shit');
});
