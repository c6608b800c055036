// What a player has earned, as they come back to it in a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, inspect, replay } from '../../components/engine.js';
import { at, cardOf, press, textOf, violations } from '../challenges/support.js';
import { bestOf, stored } from '../features/storage.js';
import { button, complaints, part, SCRIPT, stateOf, until } from '../host-pages/games.js';
import { open, server, visit } from '../support/page.js';

const RULES = 'position="2 2/. ." spawn="off" goal="4" moves="1"';
const DAILY = `<game-2048 seed="daily" attempts="1" position="8 8 . ./16 . . ./. . . ./. . . ."
  goal="32" moves="2" win-text="CODE10"></game-2048>`;
const VIEWPORT = '<meta name="viewport" content="width=device-width">';
const permissions = ['clipboard-read', 'clipboard-write'];

let pages = 0;

/** A page whose owner can change it. */
async function openGame(markup, options) {
  const path = `/earned-${++pages}.html`;
  const opened = await open(SCRIPT + markup, { path, ...options });
  const game = opened.page.locator('game-2048').first();
  async function reload(changed) {
    if (changed) server.add(path, `<!doctype html>${VIEWPORT}${SCRIPT}${changed}`);
    await opened.page.reload();
    await game.evaluate((element) => element.updateComplete);
  }
  return { ...opened, game, reload };
}

const restart = (game) => game.evaluate((element) => element.restart());
const resultsOf = (game) => game.evaluate(({ results }) => results);
const hasPrize = async (game) => (await part(game, 'prize').count()) > 0;

async function assertPrize(game, words) {
  await part(game, 'prize').click();
  await game.getByText(words, { exact: true }).waitFor();
  await button(game, 'Close').click();
}

for (const [how, prizeOf] of Object.entries({
  attribute: (code) => `win-text="${code}">`,
  slot: (code) => `><p slot="won" hidden>${code}</p>`,
})) {
  test(`a prize in the ${how} outlasts a reload and a restart, but not new rules or a new prize`, async () => {
    const markup = (code, rules = RULES) => `<game-2048 ${rules} ${prizeOf(code)}</game-2048>`;
    const { game, reload } = await openGame(markup('CODE10'), { touch: true });
    assert.equal(await hasPrize(game), false);
    await press(game, 'left');
    await reload();
    await assertPrize(game, 'CODE10');
    await press(game, 'down');
    await restart(game);
    await assertPrize(game, 'CODE10');
    for (const other of [markup('CODE20'), markup('CODE10', RULES.replace('"1"', '"2"'))]) {
      await reload(other);
      assert.equal(await hasPrize(game), false);
    }
    await reload(markup('CODE10'));
    await assertPrize(game, 'CODE10');
  });
}

test('a prize whose link is made anew for each visit stays the winner’s', async () => {
  const markup = (path) =>
    `<game-2048 ${RULES}><a slot="won" hidden href="${path}">CODE10</a></game-2048>`;
  const { game, reload } = await openGame(markup('/claim?nonce=1'));
  await press(game, 'left');
  await reload(markup('/claim?nonce=2'));
  await assertPrize(game, 'CODE10');
  await reload(markup('/other'));
  assert.equal(await hasPrize(game), false);
});

test('the best score so far of an unfinished game shows on another page with its rules, and no other', async () => {
  const markup = (more = '') => `<game-2048 position="8 8 ./. . ./. . ." ${more}></game-2048>`;
  const { page, game } = await openGame(markup() + markup('moves="9"'));
  await press(game, 'left');
  await press(page.locator('game-2048').last(), 'left left down left');
  await page.goto(server.add('/front.html', SCRIPT + markup()));
  assert.deepEqual([await bestOf(game), (await stateOf(game)).step], [16, 0]);
});

test('a won game that comes back under a new prize does not show it', async () => {
  const markup = (code) =>
    `<game-2048 position="8 8 ./. . ." goal="16" win-text="${code}"></game-2048>`;
  const { game, reload } = await openGame(markup('CODE10'));
  await press(game, 'left');
  await reload(markup('CODE20'));
  assert.doesNotMatch(await cardOf(game), /CODE/);
  await restart(game);
  await press(game, 'left');
  assert.match(await cardOf(game), /CODE20/);
});

test('a prize is kept though the page restarts the game at once, rewrites it, or adds it late', async () => {
  const { page, game, reload } = await openGame(
    `<game-2048 ${RULES} without="scores"><p slot="won" hidden>Wait</p></game-2048>`,
  );
  await game.evaluate((element) => element.addEventListener('game-win', () => element.restart()));
  await press(game, 'left');
  await page.locator('[slot=won]').evaluate((words) => (words.textContent = 'CODE10'));
  await assertPrize(game, 'CODE10');
  await reload(`<game-2048 ${RULES} without="scores"></game-2048>`);
  await game.evaluate((element) => (element.innerHTML = '<p slot="won" hidden>CODE10</p>'));
  await assertPrize(game, 'CODE10');
});

for (const [setting, prize] of [
  ['save="off"', 'win-text="CODE10"'],
  ['without="scores"', ''],
]) {
  test(`with ${setting} ${prize ? 'a prize lasts for the page, and ' : ''}nothing is stored`, async () => {
    const { page, game } = await openGame(`<game-2048 ${RULES} ${setting} ${prize}></game-2048>`);
    await press(game, 'left');
    await restart(game);
    assert.deepEqual([await hasPrize(game), (await resultsOf(game)).length], [!!prize, 1]);
    await page.reload();
    assert.deepEqual(await stored(page), {});
  });
}

test('a daily result stays up past midnight, and can be watched and shared on later days', async () => {
  const opened = await openGame(DAILY, at('2027-03-04T23:59:50Z', { permissions }));
  const { page, game, reload } = opened;
  const won = await press(game, 'left down');
  await page.clock.runFor(3_600_000);
  assert.match(await cardOf(game), /^You win!.*CODE10 Today’s game Share$/);

  await reload();
  await assertPrize(game, 'CODE10');
  await press(game, 'right left');
  await button(game, 'Best scores').click();
  const rows = game.getByRole('list', { name: 'Recent results' }).getByRole('listitem');
  assert.deepEqual(await Promise.all((await rows.all()).map(textOf)), [
    '16 Mar 5, 2027',
    '48 Mar 4, 2027 · Won',
  ]);
  await button(game, 'Share: Score 48, Mar 4, 2027').click();
  await rows.last().getByText('Copied').waitFor();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  assert.deepEqual(
    [...lines.slice(0, 2), lines.at(-2)],
    ['2048 · Mar 4, 2027', 'You win! · Score 48 · Moves: 2', '🔥 Streak: 1'],
  );
  assert.deepEqual(
    [inspect(lines.at(-1)).options.seed, inspect(lines.at(-1)).summary],
    ['2027-03-04', true],
  );

  await button(game, 'Watch: Score 48, Mar 4, 2027').click();
  await page.clock.runFor(2000);
  assert.deepEqual([await stateOf(game), await textOf(part(game, 'date'))], [won, 'Mar 4, 2027']);
  await button(game, 'Close').click();
  assert.deepEqual([(await stateOf(game)).score, complaints(opened)], [16, []]);
});

test('a result whose recording has made room is still shown, shared and prized', async () => {
  const { page, game, reload } = await openGame(DAILY, {
    permissions,
    touch: true,
    reducedMotion: 'reduce',
  });
  await press(game, 'left down');
  await page.evaluate(() =>
    Object.keys(localStorage).forEach((key) => /:recording:/.test(key) && delete localStorage[key]),
  );
  await reload();
  assert.match(await cardOf(game), /^No attempts left.*Score 48/);
  assert.equal((await resultsOf(game))[0].recording, null);
  await assertPrize(game, 'CODE10');
  for (const name of ['More', 'Best scores']) await button(game, name).click();
  assert.deepEqual(
    [await game.getByRole('button', { name: 'Watch' }).count(), await violations(page)],
    [0, []],
  );
  await game.getByRole('button', { name: 'Share: Score 48' }).click();
  await game.getByRole('dialog').getByText('Copied').waitFor();
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /\nScore 48\n.*\nhttp[^#]*$/,
  );
});

test('a hint after a win leaves that win as the best, and gives a second result', async () => {
  const { page, game, reload } = await openGame(
    '<game-2048 position="8 8 ./. . ./16 . ." goal="16" seed="a"></game-2048>',
  );
  await press(game, 'left');
  await page.keyboard.press('Enter');
  await page.keyboard.press('h');
  const { score } = await press(game, 'down');
  await reload();
  assert.equal(await bestOf(game), 16);
  await restart(game);
  const results = await resultsOf(game);
  assert.deepEqual(
    results.map((each) => [
      each.score,
      each.status,
      each.assisted,
      each.givenUp,
      replay(each.recording).state.score,
    ]),
    [
      [score, 'won', true, true, score],
      [16, 'won', false, false, 16],
    ],
  );
  assert.deepEqual(
    await game.evaluate(({ stats }) => [stats.played, stats.won, stats.best]),
    [1, 1, 16],
  );
});

for (const [name, key] of [
  ['Hint', 'h'],
  ['Undo', 'u'],
]) {
  test(`${name} asks once in an attempt, and a timed game goes on after it`, async () => {
    const { page, game } = await openGame(
      '<game-2048 seed="a" attempts="1" time="600"></game-2048>',
    );
    const question = game.getByRole('dialog', { name: /will not count for your best score/ });
    await press(game, 'left down right');
    await page.keyboard.press(key);
    await button(question, 'Cancel').click();
    await button(game, 'Resume').first().click();
    assert.equal(await part(game, 'assisted').count(), 0);
    await page.keyboard.press(key);
    await button(question, name).click();
    await part(game, 'assisted').waitFor();
    await page.keyboard.press(key);
    assert.deepEqual([await question.count(), (await stateOf(game)).status], [0, 'playing']);
  });
}

test('a daily game finished in one window shows in the streak of another, and of a twin', async () => {
  const daily = DAILY.replace('attempts="1"', '');
  const first = await openGame(daily + daily);
  const { page } = await visit(first.url, { context: first.context });
  const others = [page.locator('game-2048').first(), first.page.locator('game-2048').last()];
  for (const other of others) await button(other, 'Best scores').click();
  await press(first.game, 'left down');
  for (const other of others) {
    await until(async () => /Won 1 Streak 1/.test(await textOf(other.getByRole('dialog'))));
  }
});

test('a daily game keeps its own date, in Unfinished games and in a link', async () => {
  const { page, url, game, reload } = await openGame(
    '<game-2048 seed="daily"></game-2048>',
    at('2027-03-04T23:59Z'),
  );
  await press(game, 'left down');
  await page.clock.runFor(120_000);
  await press(game, 'right up');
  await reload();
  await game.getByRole('button', { name: /^Resume Score \d+ Mar 4, 2027$/ }).waitFor();

  await page.goto(`${url}#arcade=${createGame('game-2048', { seed: '2027-03-02' }).recording}`);
  await button(game, 'Watch').waitFor();
  assert.equal(await textOf(part(game, 'date')), 'Mar 2, 2027');
  await button(game, 'Beat this run').click();
  assert.equal(await textOf(part(game, 'date')), 'Mar 2, 2027');
});

test('duration is the seconds of play, through a reload and without pauses', async () => {
  const listen = `<script>addEventListener('game-over', ({ detail }) => (window.duration = detail.duration))</script>`;
  const { page, game, reload } = await openGame(
    `${listen}<game-2048 seed="a" moves="3"></game-2048>`,
    at('2027-03-04T12:00Z'),
  );
  const think = (seconds) => page.clock.runFor(seconds * 1000);
  await think(50);
  await part(game, 'start').click();
  await think(2);
  await press(game, 'left');
  await button(game, 'How to play').click();
  await think(60);
  await button(game, 'Close').click();
  await think(3);
  await press(game, 'down');
  await reload();
  await think(600);
  await part(game, 'board').click();
  await think(4);
  await press(game, 'right');
  assert.deepEqual([await page.evaluate('duration'), (await resultsOf(game))[0].duration], [9, 9]);
});

const LEVELS = '<script src="/arcade-levels.js"></script>';
const PACK = `<arcade-levels>${[2, 4].map((tile) => `<game-2048 position="${tile} ${tile}/. ." goal="${tile * 2}" spawn="off"></game-2048>`).join('')}</arcade-levels>`;

test('a level that was won keeps its tick when the pack moves to another page', async () => {
  const { page, game } = await openGame(LEVELS + PACK);
  await press(game, 'left');
  await page.goto(server.add('/moved.html', SCRIPT + LEVELS + PACK));
  await button(page, 'Level 1, won').waitFor();
  assert.equal(await page.locator('arcade-levels').evaluate((pack) => pack.level), 2);
});

test('under a router that changes the address after the content, all is kept under the new one', async () => {
  const { page } = await open(SCRIPT + LEVELS, { path: '/home.html' });
  await page.evaluate(async (markup) => {
    document.body.innerHTML = markup;
    await document.querySelector('arcade-levels').updateComplete;
    history.pushState(null, '', '/pack.html');
    await new Promise(requestAnimationFrame);
  }, PACK);
  await press(page.locator('game-2048').first(), 'left');
  const places = Object.keys(await stored(page)).flatMap((key) => /\/\w+\.html/.exec(key) ?? []);
  assert.deepEqual(places, ['/pack.html', '/pack.html']);
});

test('packs and leaderboards that have left the page are freed, beside a tag that is never defined', async () => {
  const { page, context } = await open(
    `${SCRIPT}${LEVELS}<script src="/arcade-leaderboard.js"></script><my-advert></my-advert><game-2048></game-2048>`,
  );
  await page.route('**/v1/**', (route) => route.abort());
  await page.evaluate(async () => {
    window.left = [];
    for (let round = 0; round < 20; round++) {
      const box = document.body.appendChild(document.createElement('div'));
      box.innerHTML =
        '<arcade-leaderboard src="/scores"></arcade-leaderboard><arcade-levels><my-advert></my-advert></arcade-levels>';
      await Promise.all([...box.children].map((element) => element.updateComplete));
      window.left.push(...[...box.children].map((element) => new WeakRef(element)));
      box.remove();
    }
  });
  // The last pack holds its place in storage, and so its box, until another takes it.
  const devtools = await context.newCDPSession(page);
  await until(async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    return page.evaluate(() => window.left.slice(0, -2).every((element) => !element.deref()));
  }, 'all of them being freed');
});
