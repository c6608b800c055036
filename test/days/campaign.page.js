import assert from 'node:assert/strict';
import { test } from 'node:test';
import { at, cardOf, press } from '../challenges/support.js';
import { button, complaints, markup, part, SCRIPT, stateOf, TAGS } from '../host-pages/games.js';
import { open } from '../support/page.js';
import { puzzle, resultsOf, returnAt, SCRIPTS, shownIn, win } from './support.js';

const DATES = 'from="1 March 2027 9:00" until="2027-03-07" timezone="Europe/Berlin"';
const CAMPAIGN =
  SCRIPT +
  puzzle('game-2048', 1, DATES).replace(
    '></',
    '><p slot="closed" hidden>Come back in spring.</p><p slot="won" hidden>SPRING10</p></',
  );

const isClosed = (game) => game.evaluate((element) => element.matches(':state(closed)'));

test('a campaign before, during and after', async () => {
  const opened = await open(CAMPAIGN, at('2027-03-01T07:58Z', { timezoneId: 'Europe/London' }));
  const { page } = opened;
  const game = page.locator('game-2048');
  assert.match(await cardOf(game), /^Opens Mar 1, 2027, 8:00\sAM/);
  await page.locator('p[slot=closed]').waitFor();
  assert.equal((await win(game)).step, 0);

  await page.clock.fastForward('02:00');
  await part(game, 'start').waitFor();
  assert.equal(await isClosed(game), false);
  assert.equal(await page.locator('p[slot=closed]').isVisible(), false);

  // Its last day is included.
  await returnAt(page, '2027-03-07T22:59Z');
  await win(game);
  await page.locator('p[slot=won]').waitFor();

  // What was won in time stays.
  await returnAt(page, '2027-03-07T23:00Z');
  await game.evaluate((element) => element.restart());
  assert.match(await cardOf(game), /This event is over, so its game earns no prize or place\./);
  await part(game, 'prize').click();
  await page.locator('p[slot=won]').waitFor();
  assert.deepEqual(complaints(opened), []);
});

test('a win after the end earns no prize, though the game began in time', async () => {
  const html = `${SCRIPT}<game-2048 position="2 . ./. . ./. . 2" spawn="off" goal="4" until="2027-03-07 18:00" win-text="SPRING10"></game-2048>
    <script>addEventListener('game-win', ({ detail }) => (counts = detail.counts))</script>`;
  const { page } = await open(html, at('2027-03-07T17:59Z'));
  const game = page.locator('game-2048');
  await press(game, 'down');
  await page.clock.fastForward('01:00');
  await win(game);
  assert.equal(await page.evaluate('counts'), false);
  for (const visit of [() => {}, () => page.reload()]) {
    await visit();
    assert.doesNotMatch(await cardOf(game), /SPRING10/);
    assert.equal(await part(game, 'prize').count(), 0);
    assert.deepEqual(await resultsOf(game), ['2027-03-07 won for nothing']);
  }
});

test('a pack can be played through after its end', async () => {
  const levels = [1, 2].map((rank) => puzzle('game-2048', rank, 'until="2027-03-07"')).join('');
  const { page } = await open(
    `${SCRIPTS}<arcade-levels>${levels}<p slot="done" hidden>TEA10</p></arcade-levels>`,
    at('2027-03-09T12:00Z'),
  );
  await win(shownIn(page));
  await button(page, 'On to level 2').click();
  await win(shownIn(page));
  await button(page, 'Level 2, won').waitFor();
  assert.equal(await page.getByText('TEA10').isVisible(), false);
});

test('every game that has yet to open hides its board and takes no input', async () => {
  const html = SCRIPT + TAGS.map((tag) => markup(tag, 'date="2027-03-02" autoplay')).join('');
  const { page } = await open(
    html,
    at('2027-03-01T12:00Z', { viewport: { width: 1000, height: 2400 } }),
  );
  for (const tag of TAGS) {
    const game = page.locator(tag);
    await press(game, 'up left');
    for (const key of ['Enter', ' ', 'h', 'r', 'b']) await page.keyboard.press(key);
    const answers = await game.evaluate(async (element) => {
      element.start();
      element.end();
      return [element.input('down'), await element.hint(), element.undo()];
    });
    await page.clock.runFor(500);
    const { status, step } = await stateOf(game);
    assert.deepEqual(
      [answers, status, step, await isClosed(game)],
      [[false, null, false], 'ready', 0, true],
      tag,
    );
    assert.equal(await part(game, 'board').locator(':visible').count(), 0, tag);
    assert.doesNotMatch(await game.ariaSnapshot(), /\b(64|24)\b|table|[Aa]pple/, tag);
  }
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

test('a date that cannot be used keeps the game closed and says why, and a saved game waits', async () => {
  const { page } = await open(
    `${SCRIPT}<game-2048 seed="cup"></game-2048>`,
    at('2027-03-05T12:00Z'),
  );
  const game = page.locator('game-2048');
  const { board } = await press(game, 'left down right');
  await game.evaluate((element) =>
    Object.assign(element, { from: '2027-03-04', until: '2027-03-01' }),
  );
  assert.match(
    await game.getByRole('alert').innerText(),
    /^until="2027-03-01" .* before from="2027-03-04"/,
  );
  assert.deepEqual([await cardOf(game), (await stateOf(game)).status], ['Closed', 'ready']);
  await game.evaluate((element) => (element.until = '2027-03-31'));
  assert.deepEqual((await stateOf(game)).board, board);
});
