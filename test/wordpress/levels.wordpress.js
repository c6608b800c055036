import assert from 'node:assert/strict';
import { test } from 'node:test';
import { wordsWon } from '../site/claims.js';
import { visit } from '../support/page.js';
import { notesOn, scriptsLoaded, site, visitAs } from './blog.js';
import {
  block,
  editorOf,
  inShortcodeBlock,
  insertGame,
  openEditor,
  openPanels,
  packBlock,
  publish,
} from './editor.js';
import { printedPack } from './manual.js';

const shownGames = (page) => page.locator('.wp-block-arcade-elements-game > :visible');

/** Wins the shown level and those after it, each with its own arrow keys. */
async function win(page, ...levels) {
  for (const [index, directions] of levels.entries()) {
    if (index) await page.getByRole('button', { name: 'Next level' }).click();
    const game = shownGames(page);
    await game.locator('[part~=start]').click();
    for (const direction of directions) await page.keyboard.press(`Arrow${direction}`);
    assert.equal(await game.evaluate(({ state }) => state.status), 'won');
  }
}

const SOLUTIONS = [['Left'], ['Left', 'Left'], ['Right', 'Down', 'Down']];

const inParagraphs = (code) =>
  code
    .replaceAll('<', '&lt;')
    .replace(/.+/g, '<!-- wp:paragraph -->\n<p>$&</p>\n<!-- /wp:paragraph -->\n');

const FORMS = {
  'a classic post': printedPack,
  'a Shortcode block': inShortcodeBlock(printedPack),
  'a paragraph a line, as pasting gives': inParagraphs(printedPack),
  'underscores and blank lines': printedPack
    .replaceAll('-levels', '_levels')
    .replaceAll('\n', '\n\n'),
};

for (const [form, content] of Object.entries(FORMS)) {
  test(`a visitor plays the manual’s pack to its end, across a reload: ${form}`, async () => {
    const visitor = await visit(site.publish(content));
    const { page } = visitor;
    assert.deepEqual(scriptsLoaded(visitor).sort(), [
      'arcade-levels',
      'arcade-prize',
      'game-2048',
      'snake-game',
    ]);
    assert.deepEqual(
      await page
        .locator('.entry-content > *, .wp-block-arcade-elements-levels > *, arcade-levels')
        .evaluateAll((all) => all.map(({ localName }) => localName)),
      ['div', 'style', 'arcade-levels'],
    );
    assert.equal(await page.getByRole('button', { name: 'Level 2, locked' }).isDisabled(), true);
    await win(page, ...SOLUTIONS.slice(0, 2));
    await page.getByRole('button', { name: 'Next level' }).click();
    await page.reload();
    const done = page.getByText('All three! Your code is LEVELS10.');
    await page.getByText('Level 3 of 3').waitFor();
    assert.equal(await done.isVisible(), false);
    await win(page, SOLUTIONS[2]);
    await done.waitFor();
    assert.deepEqual(visitor.errors, []);
  });
}

test('the manual’s pack can be typed into a Shortcode block, and saved again', async () => {
  const { page } = await openEditor(editorOf(site.publish(inShortcodeBlock('[arcade]'))));
  const update = async () => {
    await page.getByRole('button', { name: 'Update', exact: true }).click();
    await page.locator('.components-snackbar', { hasText: 'Post updated' }).waitFor();
  };
  await page.getByLabel('Shortcode text').fill(printedPack);
  await update();
  await page.reload();
  await page.getByRole('textbox', { name: 'Add title' }).fill('Renamed');
  await page.getByLabel('Shortcode text').press('Enter');
  await update();
  await page.goto(`${site.origin}/?p=${new URL(page.url()).searchParams.get('post')}`);
  await win(page, ...SOLUTIONS);
});

const DONE = `Code 10x2 -- "it's" <b>yours</b> :) & [arcade]\nUntil Friday...`;

test('an Author adds, reorders and removes levels, and a visitor wins them all', async () => {
  const { page, sidebar, errors } = await openEditor();
  const canvas = page.locator('[data-type="arcade-elements/levels"]');
  const press = (name) => canvas.getByRole('button', { name, exact: true }).click();
  const position = sidebar.getByLabel('Starting position');
  await page.getByRole('textbox', { name: 'Add title' }).fill('Three levels');
  await insertGame(page, 'Arcade levels');
  await sidebar.getByLabel('Message once every level is won').fill(DONE);
  await openPanels(sidebar, /size/);
  await sidebar.getByLabel('Width').fill('360');

  await press('2048');
  await sidebar.getByLabel('Goal').fill('16');
  await position.fill('8 #/8 .');
  await sidebar.getByLabel('Move limit').fill('1');
  for (const board of ['2 2/. .', '8 8/# .']) {
    await press('Add a level');
    await position.fill(board);
  }
  await page.getByRole('button', { name: 'Move left' }).click();
  await canvas.getByText('Level 2 of 3').waitFor();
  await press('Level 3: 2048');
  assert.equal(await position.inputValue(), '2 2/. .');
  await canvas.locator('game-2048 [part~=start]').click();
  await page.keyboard.press('Delete');
  await canvas.getByText('Level 2 of 2').waitFor();

  await press('Add a level');
  await sidebar.getByLabel('Game', { exact: true }).selectOption('snake-game');
  await position.fill('#####\n.....\n*.<..\n.....\n#####');
  await openPanels(sidebar, /Rules|Challenge|Play/);
  await sidebar.getByLabel(/^New (tiles|apples)/).selectOption('off');
  await sidebar.getByLabel('Speed').fill('step');
  assert.equal((await canvas.locator('snake-game, game-2048').boundingBox()).width, 360);
  const url = await publish(page);

  await page.goto(editorOf(url));
  await canvas.getByText('Level 1 of 3').click();
  assert.equal(await sidebar.getByLabel('Message once every level is won').inputValue(), DONE);
  assert.deepEqual(errors, []);

  const visitor = await visit(url);
  await win(visitor.page, ['Up'], ['Left'], ['Left', 'Left']);
  assert.equal(await wordsWon(visitor.page), DONE);
  assert.equal((await shownGames(visitor.page).boundingBox()).width, 360);
  assert.deepEqual(visitor.errors, []);
});

test('a game block is transformed into a pack', async () => {
  const { page } = await openEditor(editorOf(site.publish(block({ settings: { size: '9' } }))));
  await page.locator('snake-game .title').click();
  await page
    .getByRole('toolbar', { name: 'Block tools' })
    .getByRole('button', { name: 'Snake', exact: true })
    .click();
  await page.getByRole('menuitem', { name: 'Arcade levels' }).click();
  await page.getByText('Level 1 of 1').waitFor();
  assert.equal(await page.locator('snake-game').getAttribute('size'), '9');
});

test('before the scripts load, a pack shows its first level where it will be', async () => {
  const url = site.publish(
    [
      inShortcodeBlock(printedPack),
      inShortcodeBlock(
        '[arcade-levels][arcade 2048 width="300" align="right"][arcade snake][/arcade-levels]',
      ),
      packBlock({ align: 'center' }, { game: 'runner' }, { game: '2048' }),
      packBlock({ width: '320', align: 'left' }, { game: 'threes', width: '200' }),
    ].join('\n\n'),
  );
  for (const viewport of [
    { width: 1000, height: 800 },
    { width: 360, height: 740 },
  ]) {
    const [before, after] = await Promise.all(
      [false, true].map(async (javaScriptEnabled) => {
        const { page } = await visit(url, { viewport, javaScriptEnabled });
        return Promise.all((await shownGames(page).all()).map((game) => game.boundingBox()));
      }),
    );
    assert.deepEqual(after, before);
    assert.deepEqual(
      before.map(({ width }) => width),
      viewport.width > 360 ? [420, 300, 650, 320] : [312, 300, 312, 312],
    );
  }
});

test('a pack’s settings reach it, and progress belongs to the post', async () => {
  const level = '[arcade 2048 id="first" position="8 8/. ." goal="16"][arcade snake]';
  const { page } = await visitAs(
    'author',
    site.publish(
      `[arcade-levels unlocked save=“off” save-key="mine" accent="teal" lang="fr" sise="9"]${level}[/arcade-levels]`,
    ),
  );
  const pack = page.locator('arcade-levels');
  assert.deepEqual(
    await pack.evaluate(({ unlocked, save, saveKey, lang }) => [unlocked, save, saveKey, lang]),
    ['', 'off', 'mine', 'fr'],
  );
  assert.equal(await pack.locator('[part~=level]').nth(1).isEnabled(), true);
  assert.equal(await page.locator('#first [part~=frame]').getAttribute('lang'), 'fr');
  assert.equal(
    await page
      .locator('#first [part~=start]')
      .evaluate((start) => getComputedStyle(start).backgroundColor),
    'rgb(0, 128, 128)',
  );
  assert.match((await notesOn(page)).join(), /no setting "sise"\. Allowed: unlocked, done, /);

  const plain = `[arcade-levels]${level}[/arcade-levels]`;
  await page.goto(site.publish(plain));
  await win(page, ['Left']);
  await page.goto(site.publish(plain));
  await page.getByRole('button', { name: 'Level 2, locked' }).waitFor();
});

test('a level’s game is saved as its pack is, unless it has its own settings', async () => {
  const levels = '[arcade 2048 position="8 8/. ." goal="16"][arcade snake save=on save-key=own]';
  const { page } = await visit(
    site.publish(`[arcade-levels save="off" save-key="a&b"]${levels}[/arcade-levels]`),
  );
  assert.deepEqual(
    await page
      .locator('game-2048, snake-game')
      .evaluateAll((games) =>
        games.map((game) => ['save', 'save-key'].map((name) => game.getAttribute(name))),
      ),
    [
      ['off', 'a&b'],
      ['on', 'own'],
    ],
  );
  await win(page, ['Left']);
  await page.reload();
  await win(page, ['Left']);
});

test('other content goes above the pack, and loses nothing', async () => {
  const { page } = await visit(
    site.publish(
      '[arcade-levels]\nWin <em>both</em>.\n\n[arcade 2048]\n\n<h3>Good luck</h3>\n[arcade game="chess"]\n[arcade snake]\n[/arcade-levels]\n\nAfter',
    ),
  );
  await page.getByText('Level 1 of 2').waitFor();
  const tops = [];
  for (const text of ['Win both.', 'Good luck', 'Level 1 of 2', 'After']) {
    tops.push((await page.getByText(text, { exact: true }).boundingBox()).y);
  }
  assert.deepEqual(
    tops,
    tops.toSorted((a, b) => a - b),
  );
});

test('an empty or unclosed pack is explained to editors, and loads no script of its own', async () => {
  const url = site.publish(
    `${packBlock({ width: '' })}[arcade_levels]\nSoon\n[/arcade_levels]\n\n[arcade-levels]\n[arcade 2048]\n[arcade 2048]`,
  );
  const notes = await notesOn((await visitAs('author', url)).page);
  assert.deepEqual(
    notes.map((note) => /no games in it|Put \[\/arcade-levels\] after/.exec(note)?.[0]),
    ['no games in it', 'no games in it', 'Put [/arcade-levels] after'],
  );

  const visitor = await visit(url);
  assert.equal(await shownGames(visitor.page).count(), 2);
  assert.match(await visitor.page.locator('.entry-content').innerText(), /^Soon\s*$/);
  assert.deepEqual([scriptsLoaded(visitor), visitor.errors], [['game-2048'], []]);
});
