// Dates on a game, and packs of dated levels.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dateOf, dayNumber } from '../../components/cabinet/calendar.js';
import { visit } from '../support/page.js';
import { notesOn, scriptsLoaded, site } from './blog.js';
import {
  block,
  editorOf,
  inShortcodeBlock,
  openEditor,
  openPanels,
  packBlock,
  previewOf,
} from './editor.js';
import { printedDays, printedShortcode } from './manual.js';

const GAMES = '.wp-block-arcade-elements-game > :first-child';

const visitAt = (time, url, options) =>
  visit(url, { ...options, beforeLoad: (page) => page.clock.setFixedTime(time) });

const attributesOf = (page, ...names) =>
  page
    .locator(GAMES)
    .evaluateAll(
      (games, names) => games.map((game) => names.map((name) => game.getAttribute(name))),
      names,
    );

const areClosed = (page) =>
  page
    .locator(GAMES)
    .evaluateAll((games) =>
      Promise.all(
        games.map((game) => game.updateComplete.then(() => game.matches(':state(closed)'))),
      ),
    );

function inZone(t, zone) {
  site.setOption('timezone_string', zone);
  t.after(() => site.setOption('timezone_string', ''));
}

test('the manual’s dates go by the site’s zone, and its daily game still by UTC', async (t) => {
  inZone(t, 'Asia/Tokyo');
  const printed = ['date="March', 'from="', 'without="archive"'].map(printedShortcode);
  const visitor = await visitAt('2027-03-01T08:59+09:00', site.publish(printed.join('\n')));
  const { page } = visitor;
  assert.deepEqual(await attributesOf(page, 'timezone', 'series', 'without'), [
    ['Asia/Tokyo', 'Morning puzzle', null],
    ['Asia/Tokyo', null, null],
    [null, null, 'archive'],
  ]);
  assert.deepEqual(await areClosed(page), [false, true, false]);
  await page.clock.setFixedTime('2027-03-01T09:00+09:00');
  await page.reload();
  assert.deepEqual(await areClosed(page), [false, false, false]);
  assert.deepEqual(
    [visitor.errors, visitor.messages.filter(({ type }) => type === 'warning')],
    [[], []],
  );
  assert.ok(!scriptsLoaded(visitor).includes('dates'));
});

const TYPED = [
  ['from=“March 1, 2027 9:00” until=”March 2, 2027″', 'March 1, 2027 9:00', 'March 2, 2027'],
  [
    'from=March 1, 2027 at 9:30 pm until=2 March 2027 sound',
    'March 1, 2027 at 9:30 pm',
    '2 March 2027',
  ],
  ['from=2027-03-01&nbsp;9:00 2048', '2027-03-01 9:00', null],
  [`heading="Open from=1 May 2027 on" until='1.5.2027 18:00'`, null, '1.5.2027 18:00'],
];

test('a date and its time stay whole, in any quotes or none', async () => {
  const content = TYPED.map(([typed]) => `[arcade ${typed}]`).join('\n');
  const { page } = await visit(site.publish(`${content}\n\n${inShortcodeBlock(content)}`));
  const expected = TYPED.map(([, ...values]) => values);
  assert.deepEqual(await attributesOf(page, 'from', 'until'), [...expected, ...expected]);
  assert.equal(await page.locator('game-2048').count(), 2);
  assert.equal(await page.locator('[heading="Open from=1 May 2027 on"]').count(), 2);
});

test('a visitor keeps a streak through the manual’s days, in the pack’s zone', async () => {
  const { page, errors } = await visitAt('2027-02-28T23:59-05:00', site.publish(printedDays));
  await page.getByText('Opens Mar 1, 2027', { exact: true }).waitFor();
  for (const [index, [date, key]] of [
    ['2027-03-01', 'ArrowLeft'],
    ['2027-03-02', 'ArrowLeft'],
    ['2027-03-04', 'ArrowUp'],
  ].entries()) {
    await page.clock.setFixedTime(`${date}T23:00-05:00`);
    await page.reload();
    const game = page.locator(`[date="${date}"]`);
    await game.locator('[part~=start]').click();
    await page.keyboard.press(key);
    assert.equal(await game.evaluate(({ stats }) => stats.streak), index + 1);
  }
  assert.deepEqual(errors, []);
});

test('a level’s own series and zone come before its pack’s, and those before the site’s', async () => {
  const date = '2027-03-01';
  const levels = [
    { date },
    { date: '2027-03-02', series: 'Own', timezone: 'UTC' },
    { seed: 'daily' },
  ];
  const packs = [{ series: 'Tea & toast', timezone: 'local' }, { timezone: '' }].map((settings) =>
    packBlock({ settings }, ...levels.map((settings) => ({ settings }))),
  );
  const { page } = await visit(site.publish(packs.join('')), { javaScriptEnabled: false });
  assert.deepEqual(await attributesOf(page, 'series', 'timezone'), [
    ['Tea & toast', 'local'],
    ['Own', 'UTC'],
    ['Tea & toast', 'local'],
    [null, 'UTC'],
    ['Own', 'UTC'],
    [null, null],
  ]);
});

test('a year of different games deals one, and moves nothing on whichever day', async () => {
  const games = ['2048', 'snake', 'threes without="header"', 'runner'];
  const year = Array.from(
    { length: 365 },
    (_, day) => `[arcade ${games[day % 4]} date="${dateOf(dayNumber('2027-01-01') + day)}"]`,
  );
  const url = site.publish(`[arcade-levels]\nIntro\n${year.join('\n')}\n[/arcade-levels]\n\nAfter`);
  for (const width of [1000, 360]) {
    const viewport = { width, height: 800 };
    const boxes = (page) =>
      Promise.all(
        [page.locator('arcade-levels'), page.getByText('After', { exact: true })].map((each) =>
          each.boundingBox(),
        ),
      );
    const before = await boxes((await visit(url, { viewport, javaScriptEnabled: false })).page);
    const { page, errors } = await visitAt('2027-12-31T12:00Z', url, { viewport });
    await page.locator('[date="2027-12-31"] [part~=start]').waitFor();
    const dealt = (all) => all.filter(({ hasUpdated }) => hasUpdated).length;
    assert.equal(await page.locator(GAMES).evaluateAll(dealt), 1);
    for (const day of [31, 30, 29, 28]) {
      await page.getByRole('button', { name: `${day}, December 2027` }).dispatchEvent('click');
      await page.locator(`[date="2027-12-${day}"] [part~=start]`).waitFor();
      const after = await boxes(page);
      const scrolled = await page.evaluate(() => scrollY);
      assert.deepEqual(
        after.map((box) => ({ ...box, y: box.y + scrolled })),
        before,
      );
    }
    assert.deepEqual(errors, []);
  }
});

const MISTAKES = [
  /Level 2: date="3\/1\/2099" cannot be used\. It is unclear which number is the month\./,
  /Levels 1 and 3 both have the date 2099-03-01\./,
  /until="2099-03-01" cannot be used\. It must be later than from="2 March 2099"\./,
];

const WITH_MISTAKES =
  packBlock(
    {},
    ...['2099-03-01', '3/1/2099', 'March 1, 2099'].map((date) => ({
      game: '2048',
      settings: { date },
    })),
  ) + block({ game: 'threes', settings: { from: '2 March 2099', until: '2099-03-01' } });

function assertNamed(messages) {
  assert.equal(messages.length, MISTAKES.length, `${messages}`);
  MISTAKES.forEach((mistake, index) => assert.match(messages[index], mistake));
}

test('the page names mistakes to editors, and only an editor’s preview opens its games', async () => {
  const url = site.publish(WITH_MISTAKES);
  const page = await previewOf(url);
  await page.getByRole('button', { name: 'Level 3' }).click();
  await page.getByText('For visitors it keeps to date="March 1, 2099"').waitFor();
  assert.deepEqual(await areClosed(page), [false, false, false, false]);
  assert.deepEqual((await attributesOf(page, 'seed', 'save'))[2], ['2099-03-01', 'off']);

  await page.goto(url);
  assertNamed(await notesOn(page));
  await page.getByText('Opens Mar 1, 2099', { exact: true }).waitFor();

  const visitor = await visit(`${url}&preview=true`);
  await visitor.page.getByText('Opens Mar 1, 2099', { exact: true }).waitFor();
  assert.deepEqual(await notesOn(visitor.page), []);
});

test('an Author puts dates right, tries a day to come and adds the next', async (t) => {
  inZone(t, 'Europe/Berlin');
  const url = site.publish(WITH_MISTAKES);
  const { page, sidebar, errors } = await openEditor(editorOf(url));
  const canvas = page.locator('[data-type="arcade-elements/levels"]');
  const warnings = page.locator('.wp-block .components-notice');
  await warnings.first().waitFor();
  assertNamed(await warnings.allTextContents());

  await canvas.getByRole('button', { name: 'Level 2: 2048', exact: true }).click();
  await openPanels(sidebar, /dates/);
  const field = sidebar.locator('[data-setting=date]');
  await field.getByText('It is unclear').waitFor();
  await field.getByRole('textbox').fill('2 March 2099');
  await field.getByText('Monday, March 2, 2099').waitFor();
  assert.equal(await sidebar.getByLabel('Time zone').getAttribute('placeholder'), 'Europe/Berlin');

  await canvas.getByRole('button', { name: 'Level 3: 2048, Sunday, March 1, 2099' }).click();
  await openPanels(sidebar, /dates/);
  await field.getByRole('button', { name: 'Choose from a calendar' }).click();
  await page.locator('.components-popover').getByRole('button', { name: 'March 4, 2099' }).click();
  await canvas.getByRole('button', { name: 'Add a level' }).click();
  assert.deepEqual(await canvas.getByRole('button', { name: /^Level \d/ }).allTextContents(), [
    'Mar 1',
    'Mar 2',
    'Mar 4',
    'Mar 5',
  ]);
  assert.equal(await canvas.locator('.components-notice').count(), 0);
  const game = canvas.locator('game-2048');
  await game.locator('[part~=start]').click();
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight']) await page.keyboard.press(key);
  const play = ({ state }) => [state.board, state.step > 0];
  const tried = await game.evaluate(play);

  await canvas.getByText('Level 4 of 4').click();
  await openPanels(sidebar, /Dated levels/);
  await sidebar.getByLabel('Time zone').fill('Asia/Tokyo');
  await canvas.getByText('date="2099-03-05", in the time zone Asia/Tokyo').waitFor();
  await page.getByRole('button', { name: 'Update', exact: true }).click();
  await page.locator('.components-snackbar', { hasText: 'Post updated' }).waitFor();
  assert.deepEqual(errors, []);

  const visitor = await visitAt('2099-03-05T00:00+09:00', url);
  const published = visitor.page.locator('[date="2099-03-05"]');
  await published.locator('[part~=start]').click();
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight']) await visitor.page.keyboard.press(key);
  assert.deepEqual(await published.evaluate(play), [tried[0], true]);
});
