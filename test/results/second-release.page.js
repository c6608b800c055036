// What the second release stored, and a tab that still runs its scripts.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { replay } from '../../components/engine.js';
import { fromRoot, readJson } from '../../scripts/project.js';
import { cardOf, markedDays, press } from '../challenges/support.js';
import { bestOf, stored } from '../features/storage.js';
import { button, part, SCRIPT, until } from '../host-pages/games.js';
import { open, server, visit } from '../support/page.js';

const FOLDER = 'test/fixtures/second-release';
const NEW = `${SCRIPT}<script src="/arcade-levels.js"></script><script src="/arcade-leaderboard.js"></script>`;
const OLD = ['game-2048', 'arcade-levels', 'arcade-leaderboard']
  .map((name) =>
    server.add(`/old/${name}.js`, gunzipSync(readFileSync(fromRoot(FOLDER, `${name}.js.gz`)))),
  )
  .map((address) => `<script src="${address}"></script>`)
  .join('');

const statsOf = (game) => game.evaluate(({ stats }) => stats);
const restart = (game) => game.evaluate((element) => element.restart());

/** Takes every post, and gives the list of them. */
async function takePosts(context) {
  const posts = [];
  await context.route('**/scores/v1/**', (route) => {
    const post = route.request().postDataJSON();
    if (post) posts.push({ ...post, token: route.request().headers().authorization });
    const json = { rows: [], you: null, score: 1, best: 1, rank: 1 };
    return route.fulfill({ headers: { 'arcade-leaderboard': '1' }, json });
  });
  return posts;
}

test('its saves, scores, stats, attempts, levels, player and unsent scores open whole', async () => {
  const { time, path, markup, storage, games, levels } = readJson(`${FOLDER}/browser.json`);
  const { page, context } = await open('', {
    timezoneId: 'UTC',
    viewport: { width: 1000, height: 5000 },
  });
  await page.clock.setFixedTime(time);
  await page.evaluate((all) => {
    for (const [key, text] of Object.entries(all))
      localStorage[key.replace('ORIGIN', origin)] = text;
  }, storage);
  const posts = await takePosts(context);
  await page.goto(server.add(path, `<!doctype html><html lang="en">${NEW}${markup}`));

  async function assertWhole() {
    for (const [id, expected] of Object.entries(games)) {
      const game = page.locator(`#${id}`);
      const found = await game.evaluate(({ state, recording, stats }) => ({
        state,
        recording,
        stats,
      }));
      // A new game has a new seed.
      if (!found.state.step) Object.assign(found, { recording: expected.recording });
      await button(game, 'Best scores').click();
      const table = (await game.locator('.scores').first().locator('li').allInnerTexts()).map(
        (line) => line.replace(/\s+/g, ' '),
      );
      const days = await markedDays(game);
      await button(game, 'Close').click();
      assert.deepEqual({ ...found, best: await bestOf(game), table, days }, expected, id);
    }
    assert.deepEqual(
      await part(page, 'level').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)),
      levels,
    );
    for (const code of ['DAILY10', 'Code BEAN10'])
      await page.getByText(code, { exact: true }).waitFor();
  }

  await assertWhole();
  const results = await page.locator('#daily').evaluate((game) => game.results);
  assert.deepEqual(
    [results.length, results[0].date, results.at(-1).date],
    [38, '2027-03-04', '2027-01-25'],
  );
  for (const { recording, score, status } of results) {
    assert.deepEqual(
      [replay(recording).state.score, replay(recording).state.status],
      [score, status],
    );
  }
  await until(() => posts.some(({ recording }) => recording === games.daily.recording));
  assert.deepEqual(
    [posts[0].name, posts[0].token],
    ['Ada', 'Bearer 0f4462baecf3a233aed5ba6fcfc3ddf88ccfe94a'],
  );
  await page.reload();
  await assertWhole();
  // What the older script did not put among the unsent, it had sent or the visitor had declined.
  const owed = Object.entries(storage).find(([key]) => key.includes(':unsent:'))[1];
  assert.ok(posts.every(({ recording }) => owed.includes(recording)));

  // The next day's game takes it all into the new format, which then needs the old entries no more.
  await page.clock.setFixedTime('2027-03-05T09:00Z');
  await page.reload();
  await press(page.locator('#daily'), 'right left');
  await page.evaluate(() =>
    Object.keys(localStorage).forEach(
      (key) => /:(scores|stats|attempts):/.test(key) && delete localStorage[key],
    ),
  );
  await page.reload();
  const daily = page.locator('#daily');
  assert.deepEqual(await statsOf(daily), {
    played: 39,
    won: 26,
    best: 48,
    streak: 35,
    longestStreak: 35,
  });
  assert.deepEqual((await daily.evaluate((game) => game.results)).slice(1), results);
  await part(daily, 'prize').waitFor();
});

async function twoTabs(markup) {
  const older = await open(OLD + markup);
  const posts = await takePosts(older.context);
  const newer = await visit(server.add('/newer.html', `<!doctype html>${NEW}${markup}`), {
    context: older.context,
  });
  const [old, now] = [older, newer].map(({ page }) => page.locator('game-2048').first());
  return { older, newer, old, now, posts };
}

/** Left scores 8, and up scores 32 and wins. */
const PUZZLE = 'position="4 4 16/. . 16/. . ." moves="1" goal="32" win-text="CODE10"';

test('an older tab and a new one each keep their games, and the new one counts both', async () => {
  const { older, newer, old, now } = await twoTabs(
    `<game-2048 ${PUZZLE} seed="daily"></game-2048>`,
  );
  for (const [game, way] of [
    [old, 'left'],
    [now, 'up'],
    [old, 'left'],
    [now, 'left'],
    [old, 'left'],
  ]) {
    await press(game, way);
    await restart(game);
  }
  const both = { played: 5, won: 1, best: 32, streak: 1, longestStreak: 1 };
  await until(async () => (await statsOf(now)).played === 5);
  for (const { page } of [older, newer]) await page.reload();
  assert.deepEqual(
    [await statsOf(now), await statsOf(old)],
    [both, { ...both, played: 3, won: 0, best: 8 }],
  );
  assert.deepEqual(
    [(await now.evaluate(({ results }) => results)).length, await part(now, 'prize').count()],
    [5, 1],
  );
  assert.deepEqual([older.errors, newer.errors], [[], []]);
});

test('they share attempts, and each score is sent', async () => {
  const { older, newer, old, now, posts } = await twoTabs(
    `<game-2048 ${PUZZLE} seed="cup" attempts="2"></game-2048><arcade-leaderboard src="/scores"></arcade-leaderboard>`,
  );
  await press(old, 'left');
  await part(older.page, 'name').fill('Ada');
  await older.page.keyboard.press('Enter');
  await until(() => posts[0]);
  await press(now, 'up');
  await until(() => posts.some(({ recording }) => replay(recording).state.score === 32));
  for (const { page } of [older, newer]) await page.reload();
  assert.match(await cardOf(now), /^You win! Score 32.*CODE10/);
  assert.match(await cardOf(old), /Score 8.*Practice/);
  assert.equal(new Set(posts.map(({ token }) => token)).size, 1);
});

test('an older tab that is short of room gives up no result of the new one', async () => {
  const seed = new Date(Date.now() - 3 * 86_400_000).toISOString().slice(0, 10);
  const { older, newer, old, now } = await twoTabs(
    `<game-2048 ${PUZZLE} seed="${seed}"></game-2048>`,
  );
  await press(now, 'up');
  await until(async () =>
    Object.keys(await stored(older.page))
      .join()
      .includes(':recording:'),
  );
  await older.page.evaluate(() => {
    localStorage.site = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.site += 'x'.repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await press(old, 'left');
  await old.getByRole('alert').waitFor();
  await newer.page.reload();
  assert.deepEqual([await bestOf(now), await part(now, 'prize').count()], [32, 1]);
});
