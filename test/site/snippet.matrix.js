import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allInOne, htmlSnippet } from '../../components/catalogue/snippets.js';
import { tags } from '../../scripts/project.js';
import { open, server } from '../support/page.js';
import { design, pack } from './designs.js';
import { assertOptedOut } from './optimisers.js';
import { PROSE, shiftWhenLate } from './shift.js';

/** The layout shift of a post whose script arrives after the reader has seen it. */
async function lateShift(snippet, tag, touch) {
  const { page } = await open('', { touch });
  const post = `<!doctype html><meta name="viewport" content="width=device-width">
    <h1>A post</h1>${snippet}${PROSE}`;
  return shiftWhenLate(page, server.add('/late.html', post), tag);
}

for (const [screen, touch] of Object.entries({ phone: true, desktop: false })) {
  for (const tag of tags) {
    test(`a late ${tag} shifts a ${screen} page by under 0.01`, async () => {
      const shift = await lateShift(htmlSnippet(design(tag, server.origin)), tag, touch);
      assert.ok(shift < 0.01, `It shifted by ${shift}.`);
    });
  }

  test(`a late loader shifts a ${screen} page by under 0.01`, async () => {
    for (const work of [design('snake-game', server.origin), pack(server.origin)]) {
      const shift = await lateShift(htmlSnippet(work), 'arcade-loader', touch);
      assert.ok(shift < 0.01, `It shifted by ${shift}.`);
    }
  });

  test(`a late level pack shifts a ${screen} page by under 0.01`, async () => {
    const shift = await lateShift(htmlSnippet(pack(server.origin)), 'arcade-levels', touch);
    assert.ok(shift < 0.01, `It shifted by ${shift}.`);
  });

  test(`a late closed game or pack of days shifts a ${screen} page by under 0.01`, async () => {
    const dated = (date) =>
      design('game-2048', server.origin, {
        attributes: { date },
        messages: { closed_text: 'Soon' },
      });
    const days = { ...pack(server.origin), levels: ['2020-01-01', '2020-01-02'].map(dated) };
    for (const work of [dated('2999-01-01'), days]) {
      const shift = await lateShift(htmlSnippet(work), 'arcade-loader', touch);
      assert.ok(shift < 0.01, `It shifted by ${shift}.`);
    }
  });

  test(`a reset of every padding lets no late pack shift a ${screen} page`, async () => {
    const reset = '<style>@layer base { *, ::before { padding: 0 !important } }</style>';
    const work = pack(server.origin);
    const direct = { ...work, levels: work.levels.map((level) => ({ ...level, loader: false })) };
    for (const [snippet, late] of [
      [htmlSnippet(work), 'arcade-loader'],
      [htmlSnippet(direct), 'arcade-levels'],
    ]) {
      const shift = await lateShift(reset + snippet, late, touch);
      assert.ok(shift < 0.01, `It shifted by ${shift}.`);
    }
  });

  test(`a game with no reserved box does shift a ${screen} page`, async () => {
    const snippet = htmlSnippet(design('game-2048', server.origin, { loader: false })).replace(
      / style="display:block.*"/,
      '',
    );
    assert.ok((await lateShift(snippet, 'game-2048', touch)) > 0.1);
  });
}

test('the fallback text shows only while there is no script', async () => {
  const isShown = async (base) => {
    const { page } = await open(htmlSnippet(design('snake-game', base)));
    if (base === server.origin) await page.locator('[part~=frame]').waitFor();
    return (await page.innerText('body')).includes('Snake plays here');
  };
  assert.equal(await isShown(`${server.origin}/missing`), true);
  assert.equal(await isShown(server.origin), false);
});

test('with no script, a pack shows the box of its first level alone', async () => {
  const { page } = await open(htmlSnippet(pack(`${server.origin}/missing`)));
  assert.equal(await page.innerText('body'), '2048 plays here in a browser with JavaScript.');
});

test('the box grows for the strip, when the attributes call for one', async () => {
  const boxes = [
    ['game-2048', {}, 540],
    ['game-2048', { seed: 'fixed', spawn: 'off' }, 540],
    ['game-2048', { seed: 'Daily' }, 574],
    ['game-2048', { moves: '5', time: '2:00' }, 574],
    ['snake-game', { spawn: 'off' }, 574],
    ['game-2048', { goal: '64', without: 'header toolbar' }, 420],
  ];
  const { page } = await open(
    boxes
      .map(([tag, attributes]) => htmlSnippet(design(tag, server.origin, { attributes })))
      .join(''),
  );
  assert.deepEqual(
    await page.locator('body > div').evaluateAll((all) => all.map((each) => each.offsetHeight)),
    boxes.map(([, , height]) => height),
  );
});

test('every script of the copied code opts out of the optimisers', () => {
  const own = design('snake-game', '/games', { loader: false, lang: 'de' });
  const code = [htmlSnippet(pack('/games')), htmlSnippet(own), allInOne(own, ['0'])].join('');
  const scripts = code.match(/<script[^>]*>/g);
  assert.equal(scripts.length, 4);
  scripts.forEach(assertOptedOut);
});
