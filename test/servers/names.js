// What a guest may be called.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { played } from '../leaderboard/games.js';
import { visitor } from './support.js';

const GAME = played(1, { size: 2 });

/** Gives what a typed name is shown as, or else the code of its refusal. */
export function naming(server) {
  const player = visitor(server, 'Ada');
  return async (name) =>
    (await player.post(GAME, { name })).code ?? (await player.read({ size: 2 })).you.name;
}

export function testNames(open) {
  test('names in any script, and real ones that a plain filter trips on, are kept as typed', async () => {
    const server = await open();
    const names = [
      ...['山田 太郎', 'محمد', 'שרה', 'Zoë', 'Nguyễn Thị Bích', 'क्षितिज', 'สมชาย', '민준', 'Ἑλένη'],
      ...['علی\u200cرضا', '👩🏽‍🚀', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', '👨‍👩‍👧‍👦'.repeat(24), "O'Brien; --", '<img src=x>', '=1+1', '0'],
      ...[
        'Fukuda',
        'FUKUSHIMA',
        'Harshit',
        'Dickinson',
        'Cummings',
        'Analía',
        'Fagundes',
        'Anusha',
      ],
      ...[
        'Scunthorpe',
        'Dick Francis',
        'Shital',
        'Negrón',
        'Pornchai',
        'Cassie',
        'Hancock',
        'J R R',
      ],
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
    ];
    for (const [index, name] of names.entries()) {
      await visitor(server, `Player ${index}`).post(GAME, { name });
    }
    await server.settle();
    const rows = await visitor(server).sees({ size: 2, limit: 100 });
    assert.deepEqual(
      rows.map(([name]) => name),
      names,
    );
  });

  test('a name as it is typed or pasted is the clean one', async () => {
    const shown = naming(await open());
    for (const typed of ['  Zoë  K ', 'Zoë\u00a0K', '\ufeffZoë\tK\r\n', '\u202eZo\u200bë K\0']) {
      assert.equal(await shown(typed), 'Zoë K');
    }
  });

  test('a name that is unseen, too long or a tower of accents is refused', async () => {
    const shown = naming(await open());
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

  test('once it has been checked, no abusive name is on a list', async () => {
    const server = await open();
    const [ada, bo] = ['Ada', 'Bo'].map((name) => visitor(server, name));
    await ada.post(GAME, { name: 'sh1t' });
    await bo.post(GAME);
    await server.settle();
    await bo.ask('player', 'PUT', { name: 'f u c k' });
    await server.settle();
    assert.match((await ada.sees({ size: 2 })).map(([name]) => name).join(), /^(Bo|•••,•••)$/);
  });
}
