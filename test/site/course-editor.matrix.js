// Drawing a runner's course, and what the bot makes of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../host-pages/games.js';
import { touchScreen } from '../support/touch.js';
import { edit } from './editor.js';

async function editCourse(options) {
  const site = await edit('south-park-run', options);
  async function resize(side, cells) {
    const field = site.editor.getByLabel(side, { exact: true });
    await field.fill(`${cells}`);
    await field.press('Enter');
  }
  return { ...site, resize };
}

test('a mouse draws a course, and the game, the code and the check follow', async () => {
  const site = await editCourse();
  const { editor, cell, brush, drag, rows, fault, resize, choose, code, preview, verdict } = site;
  const grid = editor.getByRole('grid');
  const sides = () =>
    grid.evaluate(({ ariaColCount, ariaRowCount }) => [+ariaColCount, +ariaRowCount]);
  assert.deepEqual(await sides(), [70, 7]);
  await resize('Yards', 30);
  assert.match(await code(), /<south-park-run size="30" style/);
  await resize('Rows', 8);
  assert.equal(await fault(), 'Rows must be a whole number from 1 to 7.');
  await resize('Yards', 1001);
  assert.equal(await fault(), 'Yards must be a whole number from 1 to 1000.');

  await resize('Yards', 8);
  await resize('Rows', 3);
  await drag([2, 3], [2, 5]);
  await brush('Hazard');
  await cell(1, 8).click();
  await brush('Cow');
  await cell(3, 7).click();
  assert.deepEqual(await rows(), ['.......#', '..***...', '......C.']);
  assert.match(await code(), /<south-park-run position="\.{7}#\/\.\.\*{3}\.{3}\/\.{6}C\." style/);
  assert.equal(await preview.evaluate(({ state }) => state.yardsLeft), 8);
  await verdict('The bot finished with 655 points and 3 of 3 treats');
  await choose('Clear');
  assert.deepEqual([await rows(), await sides(), site.errors], [[''], [70, 7], []]);
});

test('the keyboard draws to the end of the longest course, and on the smallest', async () => {
  const { editor, cell, rows, press, resize, code, fault } = await editCourse();
  await resize('Yards', 1000);
  await cell(1, 1).focus();
  await press('*', 'PageDown', 'c', 'ArrowDown', 'F', 'Control+End', '#');
  assert.equal(
    await editor.locator(':focus').getAttribute('aria-label'),
    'Hazard, row 7, yard 1000',
  );
  assert.match(await editor.locator('.ruler').innerText(), /← Start\s+Finish 🏁.*1000$/s);
  const drawn = await rows();
  assert.deepEqual(
    [drawn[0].slice(0, 12), drawn[1].indexOf('F'), drawn[6].indexOf('#')],
    ['*.........C.', 10, 999],
  );
  await resize('Yards', 1);
  await resize('Rows', 1);
  assert.deepEqual([await rows(), await fault()], [['*'], '']);
  assert.match(await code(), /position="\*"/);
  await resize('Rows', 7);
  await resize('Yards', 1000);
  assert.deepEqual(await rows(), drawn);
});

test('a finger goes along a course and draws on it, at 360 px', async () => {
  const { page, editor, cell, rows } = await editCourse({
    touch: true,
    viewport: { width: 360, height: 740 },
  });
  const touch = await touchScreen(page);
  await editor.getByRole('grid').evaluate((grid) => grid.scrollIntoView({ block: 'center' }));
  assert.ok((await cell(1, 1).boundingBox()).width >= 24);
  await editor.getByRole('button', { name: 'Toward the finish' }).tap();
  await touch.tap(cell(2, 15));
  await until(async () => (await rows())[1]?.indexOf('*') === 14);
  const map = await editor.locator('.overview').boundingBox();
  await touch.tap({ x: map.x + map.width - 2, y: map.y + 10 });
  await editor.getByText('Yards 61–70 of 70.').waitFor();
  await touch.down(cell(4, 68));
  for (const yard of [69, 70]) await touch.move(cell(4, yard));
  await touch.up();
  await until(async () => (await rows())[3].endsWith('.***'));
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
});

test('a course with a mistake is named, and loses nothing by being drawn on', async () => {
  const { fill, fault, cell, rows, verdict } = await editCourse();
  await fill('position', '..x./c.');
  assert.equal(await fault(), '"X" is not a cell.');
  await verdict('A check needs a usable course.');
  await cell(2, 4).click();
  assert.deepEqual(await rows(), ['..X.', 'C..*']);
  await fill('position', '../'.repeat(8));
  assert.match(await fault(), /^It has 8 rows, but the limit is 7\. It cannot be drawn/);
});

test('each level of a pack has its own course and rules, under the look’s faces', async () => {
  const { form, editor, cell, choose, resize, code, panel, fill } = await editCourse();
  await resize('Yards', 3);
  await resize('Rows', 1);
  await cell(1, 2).click();
  await panel('Rules');
  await form.locator('[name=difficulty][value=hard]').check();
  await choose('Make a level pack');
  await form.getByRole('button', { name: /^Add/ }).first().click();
  await choose('Jungle');
  await panel('Board editor');
  await cell(1, 3).click();
  assert.equal((await cell(1, 3).innerText()).trim(), '🍌');
  const levels = [...(await code()).matchAll(/<south-park-run (.*) theme=.* hero="🐒"/g)];
  assert.deepEqual(
    levels.map(([, rules]) => rules),
    ['difficulty="hard" position=".*."', 'difficulty="hard" position=".**"'],
  );
  assert.match(await form.locator('.looks [aria-pressed=true]').innerText(), /Jungle/);
  await panel('Name and pieces');
  await fill('treats', 'icon.svg');
  assert.equal(await editor.locator('[role=grid] img').count(), 2);
});

test('the check tells how a run ended, and a goal that the bot misses from one that nobody can reach', async () => {
  const { form, fill, panel, verdict, choose, code } = await editCourse();
  await verdict('Draw a course in the board editor, and the bot will try it.');
  await fill('position', Array(7).fill('C'.repeat(60)).join('\n'));
  await form.getByText(/^The bot ran out of hit points at yard \d+ of 60$/).waitFor();

  // Nothing gets past these unharmed.
  await fill('position', Array(7).fill('..###').join('\n'));
  const finished = await form.getByText(/^The bot finished with \d+ points$/).textContent();
  const score = Number(/\d+/.exec(finished)[0]);
  await panel('Challenge');
  await fill('goal-score', '551');
  await verdict('Cannot be won: this course gives 550 points at most');
  await fill('goal-score', '550');
  await verdict(`${finished}, ${550 - score} points short of the goal`);
  await form.getByText('A person may do better').waitFor();
  await choose(`Set the goal to ${score} points`);
  await verdict(finished);
  assert.ok((await code()).includes(`goal-score="${score}"`));

  await choose("Watch the bot's run");
  const shown = form.locator('.preview south-park-run:visible');
  await until(() => shown.evaluate(({ state }) => state.status === 'won'));
  assert.equal(await shown.evaluate(({ state }) => state.score), score);
  await choose('Back to the game');
  assert.equal(await shown.evaluate(({ state }) => state.score), 0);
});

test('a rule that a drawn course overrides gets a remark in the form’s own words', async () => {
  const { form, fill, panel, note } = await editCourse();
  await fill('position', '..*');
  await panel('Rules');
  await form.locator('[name=throwing][value=off]').check();
  await form.locator('[name=throwing][value=on]').check();
  assert.equal(await note('throwing', 'remark'), 'On this course the game uses off, not on.');
});
