// A leaderboard in the configurator, and in each form of its code.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, server, visit } from '../support/page.js';
import { configure } from './configure.js';
import { AWKWARD } from './designs.js';
import { download } from './download.js';
import { enter, startScores } from './scores.js';
import { address } from './site.js';

const PLAIN = '<snake-game></snake-game>';
const BOARD = AWKWARD.slice(-60).trim();

/** A game that one press of the left arrow wins, with every setting of a leaderboard. */
async function ranked(typed, { pack = false, ...options } = {}) {
  const site = await configure('game-2048', options);
  await site.fill('goal', '4');
  await site.panel('Board');
  await site.fill('position', '2 2/. .');
  await site.panel('Leaderboard');
  await site.fill('leaderboard', typed);
  await site.fill('leaderboard-board', BOARD);
  await site.form.getByRole('radio', { name: 'This week' }).check();
  await site.fill('leaderboard-limit', ' 25 ');
  if (pack) for (const name of ['Make a level pack', 'Add a level']) await site.choose(name);
  return site;
}

const winAtOnce = (scope) => scope.locator('[part~=board]:visible').press('ArrowLeft');

for (const [kind, pack] of Object.entries({ game: false, pack: true })) {
  test(`a ${kind}'s score is entered from each form of its code`, async (t) => {
    const scores = await startScores(t);
    const site = await ranked(`${scores.host}/`, { pack });
    const codes = {};
    for (const name of ['HTML', 'All in one', 'iframe', 'Link'])
      codes[name] = await site.copy(name);
    const { paths } = await download(site, kind);
    assert.ok(paths.includes('arcade-leaderboard.js'));
    assert.deepEqual(scores.asked, []);

    const visits = {
      HTML: () => open(codes.HTML),
      'All in one': () => open(codes['All in one']),
      iframe: () => open(codes.iframe),
      Link: () => visit(codes.Link),
      Download: () => visit(`${address}${kind}/`),
    };
    for (const [name, begin] of Object.entries(visits)) {
      const { page, errors } = await begin();
      const scope = name === 'iframe' ? page.frameLocator('iframe') : page;
      await winAtOnce(scope);
      await enter(scope, name);
      const { values } = scores.posts().at(-1);
      assert.deepEqual(
        [values.name, values.board, values.period, errors],
        [name, BOARD, 'week', []],
      );
      assert.equal(scores.asked.find(({ method }) => method === 'GET').values.limit, '25');
      await page.close();
      scores.asked.length = 0;
    }
  });

  test(`a ${kind}'s leaderboard survives a reload, and being pasted back in each form`, async () => {
    const { page, form, copy, code, fill, panel, errors } = await ranked('scores.example.com', {
      pack,
    });
    for (const height of ['', '500']) {
      await panel('Look');
      await fill('height', height);
      const expected = await copy('HTML');
      assert.match(expected, /<arcade-leaderboard src="https:\/\/scores.example.com" board=/);
      await page.reload();
      assert.equal(await code(), expected);
      // A link has no size.
      const names = ['HTML', 'All in one', 'iframe', 'WordPress', ...(height ? [] : ['Link'])];
      for (const name of names) {
        const pasted = await copy(name);
        await fill('paste', pack ? `<arcade-levels>${PLAIN}</arcade-levels>` : PLAIN);
        assert.doesNotMatch(await copy('HTML'), /leaderboard/);
        await fill('paste', pasted);
        assert.doesNotMatch(await form.locator('.paste-back p').textContent(), /Left out/, name);
        assert.equal(await copy('HTML'), expected, name);
      }
    }
    assert.deepEqual(errors, []);
  });
}

test("the shortcode has the four names once, on the game or on the pack's own", async () => {
  const { copy, fill, choose } = await ranked('scores.example.com');
  await fill('leaderboard-board', 'Main');
  const names =
    ' leaderboard="https://scores.example.com" leaderboard-board="Main" leaderboard-period="week" leaderboard-limit="25"]';
  assert.ok((await copy('WordPress')).endsWith(names));
  await choose('Make a level pack');
  const [first, ...rest] = (await copy('WordPress')).split('\n');
  assert.equal(first, `[arcade-levels${names}`);
  assert.doesNotMatch(rest.join(), /leaderboard/);
});

test('the preview asks no server until told to, and never enters a game', async (t) => {
  const scores = await startScores(t);
  const { page, form, choose, fill, preview, errors } = await ranked('');
  const outside = [];
  await page.route(
    (url) => !url.href.startsWith(address),
    (route) => {
      const url = route.request().url();
      outside.push(url);
      return url.startsWith(`${scores.address}/v1/`) ? route.continue() : route.abort();
    },
  );
  const list = form.locator('arcade-leaderboard');
  const finish = async () => {
    await winAtOnce(preview);
    await preview.getByText('You win!', { exact: true }).waitFor();
    assert.equal(await list.locator('form').count(), 0);
  };
  await form.locator('#field-leaderboard').pressSequentially(scores.address);
  await list.getByText('Ada 3').waitFor();
  assert.equal(await list.locator('[part~=row]').count(), 25);
  assert.equal(await list.getByRole('button', { pressed: true }).innerText(), 'This week');
  await finish();
  assert.deepEqual(outside, []);

  await choose('Show the real list');
  await list.getByText('Reader 10').waitFor();
  await preview.evaluate((game) => game.restart());
  await finish();
  await fill('leaderboard', `${scores.address}/other`);
  await list.getByText('Ada 3').waitFor();
  assert.deepEqual(
    new Set(outside.map((url) => url.split('?')[0])),
    new Set([`${scores.address}/v1/lists/game-2048`]),
  );
  const stored = await page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual([stored.filter((key) => /player|unsent/.test(key)), errors], [[], []]);
});

test('an address is read as it was typed or pasted, and a bad one says why', async () => {
  const { form, fill, code, note } = await ranked('');
  assert.equal(await note('leaderboard', 'remark'), 'Without an address there is no leaderboard.');
  const src = async () => /<arcade-leaderboard src="([^"]*)"/.exec(await code())?.[1];
  for (const [typed, meant] of Object.entries({
    ' “Scores.Example.com/” ': 'https://scores.example.com',
    'https://example.com/scores/?utm_source=mail#top': 'https://example.com/scores',
    'https://scores.example.com.': 'https://scores.example.com',
    'https://me:secret@scores.example.com': 'https://scores.example.com',
    '/scores/': '/scores',
    'localhost:8787': 'http://localhost:8787',
  })) {
    await fill('leaderboard', typed);
    assert.equal(await src(), meant, typed);
  }
  assert.match(await note('leaderboard', 'remark'), /only on your computer/);
  await fill('leaderboard', 'http://scores.example.com');
  assert.match(await note('leaderboard', 'remark'), /https cannot reach/);
  for (const typed of ['scores', 'http:', 'https://', 'my scores.com', 'postgres://db/scores']) {
    await fill('leaderboard', typed);
    assert.match(
      await note('leaderboard', 'problem'),
      /cannot be used. Allowed: a server’s/,
      typed,
    );
    assert.doesNotMatch(await code(), /leaderboard/);
  }

  await fill('leaderboard', 'scores.example.com');
  await fill('leaderboard-limit', '500');
  assert.match(await note('leaderboard-limit', 'problem'), /from 10 to 100/);
  assert.match(await code(), /period="week" style=/);
  await fill('leaderboard-board', 'x'.repeat(61));
  assert.match(await note('leaderboard-board', 'problem'), /up to 60 .* has no leaderboard/);
  assert.deepEqual([await src(), await form.locator('arcade-leaderboard').count()], [undefined, 0]);
});

test('the leaderboard stays through another game or look, and each form names its --origin', async () => {
  const { form, copy, panel, fill } = await ranked('scores.example.com');
  await form.locator('[name=game][value=snake-game]').check();
  await form.locator('.looks button').first().click();
  assert.match(await copy('HTML'), /src="https:\/\/scores.example.com"/);
  const advice = form.locator('.output .caution', { hasText: '--origin' });
  assert.match(await advice.innerText(), /go to https:\/\/scores.example.com.* naming your site/);
  await panel('Advanced');
  await fill('address', 'https://files.example.com/games/');
  await copy('iframe');
  assert.match(await advice.innerText(), /--origin https:\/\/files.example.com, which is where/);
});

test("pasted markup gives the game's own leaderboard, and not another's", async () => {
  const { form, fill, code } = await configure('snake-game');
  await fill(
    'paste',
    `<arcade-leaderboard for="b" src="b.example.com"></arcade-leaderboard>
    <game-2048 id="a"></game-2048><snake-game id="b"></snake-game>
    <arcade-leaderboard for="a" src="a.example.com" period="Today"></arcade-leaderboard>`,
  );
  assert.match(
    await code(),
    /<arcade-leaderboard src="https:\/\/a.example.com" period="day" style/,
  );
  assert.ok(await form.locator('[name=leaderboard-period][value=day]').isChecked());
});

for (const [screen, touch] of Object.entries({ phone: true, desktop: false })) {
  test(`on a ${screen} the HTML holds the list's place, and the iframe has room for it`, async (t) => {
    const scores = await startScores(t);
    const { copy } = await ranked(scores.address);
    const [markup, iframe] = [await copy('HTML'), await copy('iframe')];
    const listBox = (scope) => scope.locator('arcade-leaderboard').boundingBox();
    const late = await open(markup.replaceAll(address, `${server.origin}/missing/`), { touch });
    const loaded = await open(markup, { touch });
    await loaded.page.getByText('Reader 10').waitFor();
    assert.deepEqual(await listBox(late.page), await listBox(loaded.page));
    assert.match(await late.page.innerText('body'), /The leaderboard shows here/);

    assert.match(iframe, / width="420" height="1162" /);
    const { page } = await open(iframe, { touch });
    const inside = page.frameLocator('iframe');
    assert.equal((await listBox(inside)).height, 560);
    const { height } = await inside.locator('#game').boundingBox();
    const inPage = (await loaded.page.locator('game-2048').boundingBox()).height;
    assert.ok(height >= inPage && height < inPage * 1.1, `${height} px, and ${inPage} in a page`);
  });
}
