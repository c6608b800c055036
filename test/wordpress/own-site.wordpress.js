// A site that keeps its own list and codes, from the zip to the editor's check, in a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { altered, played } from '../leaderboard/games.js';
import { serve } from '../leaderboard/support.js';
import { SECRET } from '../leaderboard/winners.js';
import { visitor } from '../servers/support.js';
import { codeIn, winAtOnce } from '../site/claims.js';
import { visit } from '../support/page.js';
import { openBlog, scriptsLoaded } from './blogs.js';
import { insertGame, openEditor, publish } from './editor.js';
import { editorVisits, keeperOf, publicAnswers, serverOf } from './keeper.js';
import { printedShortcode } from './manual.js';

const CODES = ['TEA-7Q2', 'TEA-9X4', 'TEA-3M8', 'TEA-5K1'];
const PUZZLE = '2048 position="8 8/. ." goal="16"';
const HOST = { dropsAuthorization: true, pageCache: true };

const blogs = [
  await openBlog({ ...HOST, folder: '/blog' }),
  await openBlog({ ...HOST, version: 'current', permalinks: 'pretty' }),
];

/** With the keys, each player in an order of their own. */
async function win(page, keys) {
  const game = page.locator('game-2048');
  await game.locator('[part~=start]').click();
  for (let turn = 0; (await game.evaluate(({ state }) => state.status)) === 'playing'; turn++) {
    await page.keyboard.press(`Arrow${keys[turn % keys.length]}`);
  }
  return game.evaluate(({ state }) => state.score);
}

async function rowsOn(page, count) {
  const list = page.locator('arcade-leaderboard');
  await list.scrollIntoViewIfNeeded();
  await list
    .locator('[part~=row]')
    .nth(count - 1)
    .waitFor();
  return list
    .locator('[part~=row]')
    .evaluateAll((rows) =>
      rows.map(
        (row) => `${row.querySelector('bdi').textContent} ${/✓|unchecked/.exec(row.textContent)}`,
      ),
    );
}

async function giveName(page, name) {
  await page.locator('[part~=name]').fill(name);
  await page.keyboard.press('Enter');
}

const placed = (page) => page.locator('arcade-leaderboard').getByText('Your place').waitFor();

for (const blog of blogs) {
  test(`an owner publishes a daily with a list and codes by clicks alone, on the ${blog.version} WordPress`, async () => {
    const owner = await openEditor(blog, 'admin');
    await owner.canvas.getByRole('textbox', { name: 'Add title' }).fill('Tea time');
    await insertGame(owner.page, 'Daily game with a leaderboard');
    await owner.sidebar.getByLabel('Goal to win').fill('32');
    await owner.sidebar.getByLabel('Prize for winning').fill('A pot of OOLONG');
    await owner.sidebar.getByLabel('One-time codes').fill(CODES.join('\n'));
    await owner.sidebar.getByRole('button', { name: 'Add codes' }).click();
    await owner.sidebar.getByText('4 codes added.').waitFor();
    const url = await publish(owner.page);
    await owner.context.close();

    // The cache keeps the page of whoever comes first: on one site a member, and on the other a guest.
    blog.purgeCache();
    if (blog.version === 'current') await fetch(url);
    const players = [
      await blog.visitAs('ada', url),
      await blog.visitAs('bo', url),
      await visit(url, { touch: true }),
    ];
    const [ada, bo, guest] = players.map(({ page }) => page);
    await win(ada, ['Left', 'Down', 'Right', 'Up']);
    await placed(ada);
    await win(bo, ['Down', 'Right', 'Up', 'Left']);
    await placed(bo);
    await win(guest, ['Up', 'Left', 'Down', 'Right']);
    await giveName(guest, 'Cy');
    await placed(guest);
    const codes = await Promise.all([ada, bo, guest].map((page) => codeIn(page)));
    assert.deepEqual(codes, CODES.slice(0, 3));
    assert.equal(await guest.locator('[part~=text]').innerText(), 'A pot of OOLONG');

    const terms = await guest.locator('game-2048').evaluate((game) => game.terms);
    const seed = await guest.locator('game-2048').evaluate((game) => game.options.seed);
    const forged = altered(played(1, { seed, goal: 32 }), { score: 99_999 });
    assert.equal(
      (await visitor({ address: serverOf(blog) }, 'Mallory').post(forged, terms)).rank,
      1,
    );
    const names = ['Ada Lovelace', 'Bo Tanaka', 'Cy'];
    await ada.reload();
    assert.deepEqual(
      (await rowsOn(ada, 4)).sort(),
      [...names, 'Mallory'].map((name) => `${name} unchecked`),
    );

    await editorVisits(blog, `${blog.home}/wp-admin/`);
    // Another kind of permalink changes neither who a guest is nor what they have won.
    blog.setPermalinks(blog.version === 'current' ? 'plain' : 'pretty');
    blog.purgeCache();
    const id = blog.sql(
      `SELECT ID FROM wp_posts WHERE post_title = 'Tea time' AND post_type = 'post'`,
    )[0].ID;
    for (const [index, { page, errors }] of players.entries()) {
      await page.goto(`${blog.home}/?p=${id}`);
      await page.locator('game-2048').hover();
      assert.deepEqual(
        (await rowsOn(page, 3)).sort(),
        names.map((name) => `${name} ✓`),
      );
      await page.locator('[part~=row][aria-current]', { hasText: names[index] }).waitFor();
      await page.locator('[part~=prize]').click();
      assert.deepEqual([await codeIn(page), errors], [codes[index], []]);
    }

    const phone = await blog.visitAs('ada', `${blog.home}/?p=${id}`, { touch: true });
    await win(phone.page, ['Right', 'Up', 'Left', 'Down']);
    assert.equal(await codeIn(phone.page), codes[0]);
    assert.equal((await rowsOn(phone.page, 3)).length, 3);

    for (const [address, text] of await publicAnswers(blog, [id])) {
      assert.equal(/TEA-\w{3}|OOLONG|eyJhbGci/.exec(text)?.[0], undefined, address);
    }
  });
}

const [blog] = blogs;

test('the manual’s shortcodes give a list, and codes for an e-mail address', async () => {
  keeperOf(blog);
  const listed = await visit(blog.publish(printedShortcode('leaderboard]')));
  await listed.page.locator('arcade-leaderboard').getByText('No scores yet').waitFor();
  assert.deepEqual(scriptsLoaded(listed).sort(), ['arcade-leaderboard', 'game-2048', 'session']);
  // A reader who does not play costs the site one request.
  assert.equal(listed.requests.filter((url) => /rest_route|admin-ajax/.test(url)).length, 1);

  const { page, errors } = await visit(blog.publish(printedShortcode('prize-codes=')));
  await win(page, ['Left', 'Down', 'Right', 'Up']);
  await page.getByLabel('Your e-mail').fill('cy@example.com');
  await page.getByRole('button', { name: 'Get code' }).click();
  assert.deepEqual([await codeIn(page), errors], ['SPRING-A7', []]);
  assert.deepEqual(blog.sql('SELECT email FROM wp_arcade_claims'), [{ email: 'cy@example.com' }]);
});

test('where guests are kept out, a guest’s win waits until they have signed in', async () => {
  keeperOf(blog, { guests: false });
  const url = blog.publish(`[arcade ${PUZZLE} leaderboard prize-codes="M1 M2"]`);
  const { page, context } = await visit(url);
  await winAtOnce(page);
  await page.locator('arcade-prize').getByText('Sign in to get your code.').waitFor();
  await page.locator('arcade-leaderboard').getByText('Sign in to add your score').waitFor();
  await blog.visitAs('bo', `${blog.home}/readme.html`, { context });
  await page.reload();
  await page.locator('game-2048').hover();
  await placed(page);
  assert.deepEqual([await codeIn(page), await rowsOn(page, 1)], ['M1', ['Bo Tanaka unchecked']]);
});

test('an editor who only reads the site checks its games too', async () => {
  const keeper = keeperOf(blog);
  const mallory = visitor(keeper, 'Mallory');
  await mallory.post(altered(played(1), { score: 99_999 }));
  await editorVisits(blog, blog.publish('No game here.'));
  assert.deepEqual(await mallory.sees(), []);
});

test('members are signed for the owner’s own server, and for no other', async () => {
  const [own, other] = [
    await serve(['--origin', blog.origin, '--member-secret', SECRET]),
    await serve(['--origin', blog.origin]),
  ];
  keeperOf(blog, { server: `${own.address}/`, member_secret: SECRET });
  const url = blog.publish(
    [own, other].map(({ address }) => `[arcade ${PUZZLE} leaderboard="${address}"]`).join('\n\n'),
  );
  const { page } = await blog.visitAs('ada', url);
  await page.waitForFunction(() => document.querySelector('arcade-leaderboard').member);
  await page.locator('[part~=board]').first().press('ArrowLeft');
  await page.locator('[part~=row]', { hasText: 'Ada Lovelace' }).waitFor();
  assert.equal(
    await page
      .locator('arcade-leaderboard')
      .last()
      .evaluate(({ member }) => member),
    undefined,
  );
});
