// The plugin's page in wp-admin, WordPress's privacy tools, and deleting the plugin.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { violations } from '../challenges/support.js';
import { altered, ladder, played, tokenOf, won } from '../leaderboard/games.js';
import { assertRefused, visitor } from '../servers/support.js';
import { openBlog, openBlogs } from './blogs.js';
import { deskOf, keeperOf, offer, serverOf } from './keeper.js';

const AWKWARD = '=<b>"Bo"&amp;';

async function openDesk(blog, query, user = 'editor') {
  const desk = await blog.visitAs(user, deskOf(blog, query));
  const { page } = desk;
  let answer;
  page.on('dialog', (dialog) => dialog.accept(answer));
  const rowOf = (text) => page.locator('.arcade-desk tbody tr', { hasText: text });
  return {
    ...desk,
    rowOf,
    async cells(text) {
      await rowOf(text).waitFor();
      return (await rowOf(text).locator('td').allInnerTexts()).map((each) => each.trim());
    },
    async press(scope, name, news, typed) {
      answer = typed;
      await Promise.all([
        page.waitForEvent('load'),
        scope.getByRole('button', { name, exact: true }).click(),
      ]);
      await page.getByText(news).waitFor();
    },
    async download(name) {
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name }).click(),
      ]);
      return readFileSync(await file.path(), 'utf8').split('\r\n');
    },
  };
}

const blogs = await openBlogs();

for (const blog of blogs) {
  const on = `on the ${blog.version} WordPress`;

  test(`an editor looks after a list: its checks, hiding, names, bans and export, ${on}`, async () => {
    const keeper = keeperOf(blog);
    keeper.time = '2027-06-01T12:00Z';
    const [ada, bo, cy] = ['Ada', AWKWARD, 'Cy'].map((name) => visitor(keeper, name));
    const [low, high] = ladder(2, { size: 3 });
    const names = async () => (await ada.sees({ size: 3 })).map(([name]) => name);
    await ada.post(low);
    await bo.post(high);
    await cy.post(altered(low, { score: 5000 }));
    const { page, rowOf, cells, press, download, errors } = await openDesk(blog);
    assert.deepEqual((await cells('2048')).slice(1, 3), ['3', '3']);
    await page.getByRole('link', { name: 'Show the result' }).click();
    await page.getByRole('link', { name: /^2048 · .*size 3/ }).click();
    assert.match((await cells('5,000'))[3], /Failed its check\s+.*do not give its result/);
    assert.deepEqual([(await cells('Ada'))[3], (await cells('"Bo"'))[0]], ['Checked', AWKWARD]);
    assert.deepEqual(await violations(page, '.arcade-desk'), []);

    await press(rowOf('Ada'), 'Hide', 'The line is hidden.');
    assert.deepEqual(await names(), [AWKWARD]);
    await press(rowOf('Ada'), 'Show', 'The line is back.');
    await press(rowOf('Ada'), 'Rename', 'A name has 1 to 24', 'x'.repeat(25));
    await press(rowOf('Ada'), 'Rename', 'Every list shows', 'Countess');
    await ada.ask('player', 'PUT', { name: 'Ada 2' });
    await press(rowOf('"Bo"'), 'Ban', 'banned from every list');
    assert.deepEqual(await names(), ['Countess']);
    const [header, ...lines] = await download('Export this list');
    assert.equal(
      header,
      '\ufeffline,name,score,day,posted,check,state,player,member,list,game,board,rules',
    );
    assert.deepEqual(
      lines.map((line) => /^\d+,(.*?),"\w{24}"/.exec(line)?.[1]),
      [
        '"Cy",5000,"2027-06-01","2027-06-01T12:00:00+00:00","failed",""',
        `"'=<b>""Bo""&amp;",${high.score},"2027-06-01","2027-06-01T12:00:00+00:00","passed","banned"`,
        `"Countess",${low.score},"2027-06-01","2027-06-01T12:00:00+00:00","passed",""`,
        undefined,
      ],
    );
    await press(rowOf('5,000'), 'Check again', 'This browser has checked');
    await page.getByRole('link', { name: 'Days' }).click();
    assert.deepEqual(await cells('Jun 1'), ['Tue, Jun 1', '2', '0']);
    await page.getByRole('link', { name: 'Bans' }).click();
    await press(rowOf('"Bo"'), 'Unban', 'The ban is lifted.');
    await page.getByRole('link', { name: 'Lists' }).click();
    await page.getByLabel('Find a player').fill('count');
    await page.keyboard.press('Enter');
    await press(rowOf('Countess'), 'Erase', 'are erased');
    assert.deepEqual(await names(), [AWKWARD]);
    await page.getByRole('link', { name: 'Lists' }).click();
    await page.getByRole('link', { name: /^2048/ }).click();
    await press(page, 'Delete this list', 'There are no lists yet.');
    assert.deepEqual([await names(), errors], [[], []]);
  });

  test(`an editor makes a list of codes, and sees which claims were true wins, ${on}`, async () => {
    const keeper = keeperOf(blog);
    const { page, rowOf, cells, press, download } = await openDesk(blog, { tab: 'prizes' });
    const codes = page.getByLabel('Codes: one on each line');
    await page.getByLabel('Name, for').fill('Spring');
    await codes.fill('A1,x\nB2,y');
    await page.getByRole('button', { name: 'Add codes' }).click();
    await page.getByText('It is unclear which column').waitFor();
    await codes.fill(`Code,Value\n${await codes.inputValue()}\nA1,z\n-C3,z`);
    await press(page, 'Add codes', '3 codes added. 1 left out as repeated. 3 left.');

    // The page plays by the default of what it cannot use.
    const [prize] = await offer(
      blog,
      '[arcade 2048 goal=16 size=huge prize=spring prize-email]',
      'editor',
    );
    const lost = played(1, { goal: 16, moves: 1 });
    for (const [name, { recording }] of Object.entries({
      ada: won(1),
      bo: won(2, { goal: 32 }),
      cy: lost,
    })) {
      await visitor(keeper, name).ask('claims', 'POST', {
        prize,
        recording,
        email: `${name}@example.com`,
      });
    }
    await page.getByRole('link', { name: 'Spring' }).click();
    assert.equal((await cells('ada@'))[3], 'Unchecked');
    await page.getByRole('link', { name: 'Show the result' }).click();
    await rowOf('ada@').getByText('Checked', { exact: true }).waitFor();
    assert.match((await cells('bo@')).join(), /B2.*Failed its check\s+.*another goal/);
    assert.deepEqual((await cells('A post')).slice(2), ['0', '3']);
    assert.deepEqual(await violations(page, '.arcade-desk'), []);
    await press(rowOf('ada@'), 'Erase', 'Its code stays used.');
    assert.deepEqual(
      (await download('Export claims')).map((line) => line.replace(/^\d+,|"\d{4}-[^"]*",/g, '')),
      [
        '\ufeffclaim,prize,code,claimed,check,email,consent,member,name,erased',
        `"Spring","'-C3","failed","cy@example.com","","","",""`,
        '"Spring","B2","failed","bo@example.com","","","",""',
        '"Spring","A1","passed","","","","","yes"',
        '',
      ],
    );
    await codes.fill('A1\nD4');
    await press(page, 'Add codes', '1 code added. 1 left out as repeated. 1 left.');
    await press(page, 'Delete this prize', 'There are no prizes yet.');
  });

  test(`WordPress’s export and erasure cover a member and a guest who gave an address, ${on}`, async () => {
    const keeper = keeperOf(blog);
    const prize = await keeper.prize({ codes: ['A1', 'B2', 'C3'], consent: 'Send news.' });
    const games = ladder(3);
    const people = [await keeper.member('ada'), 'Guest Ada', 'Cy'];
    for (const [index, email] of [
      'work@example.com',
      'Ada+shop@example.com',
      'cy@example.com',
    ].entries()) {
      const person = visitor(keeper, people[index]);
      await person.post(games[index]);
      await person.ask('claims', 'POST', {
        prize,
        email,
        guest: tokenOf(`${index}`),
        ...won(index),
      });
    }
    const { page } = await blog.visitAs('admin', `${blog.home}/wp-admin/`);
    async function request(tool, action) {
      await page.goto(`${blog.home}/wp-admin/${tool}-personal-data.php`);
      await page.getByLabel('Username or email address').fill('ada');
      await page.getByLabel('Send personal data').uncheck();
      // Its buttons work only once its scripts have run.
      await Promise.all([
        page.waitForEvent('load'),
        page.getByRole('button', { name: 'Send Request' }).click(),
      ]);
      return page.getByRole('button', { name: action, exact: true });
    }

    const exported = JSON.parse(
      blog.php(`$ours = apply_filters('wp_privacy_personal_data_exporters', array())['arcade-elements'];
        echo json_encode($ours['callback']('ada@example.com', 1));`),
    );
    const values = exported.data.flatMap(({ data }) => data.map(({ value }) => value));
    for (const value of [
      'Ada Lovelace',
      'Guest Ada',
      games[0].recording,
      'A1',
      'B2',
      'work@example.com',
      'Send news.',
    ]) {
      assert.ok(values.includes(value), value);
    }
    assert.deepEqual([exported.data.length, exported.done], [4, true]);

    await (await request('erase', 'Erase personal data')).click();
    await page.getByText('All of the personal data found for this user was erased.').waitFor();
    assert.deepEqual(await visitor(keeper).sees(), [['Cy', games[2].score]]);
    const left = JSON.stringify(
      ['players', 'claims', 'lines'].map((table) => blog.sql(`SELECT * FROM wp_arcade_${table}`)),
    );
    assert.doesNotMatch(left, /Lovelace|Guest Ada|work@|shop@/);
    assert.match(left, /cy@example/);
    await page.goto(`${blog.home}/wp-admin/options-privacy.php?tab=policyguide`);
    await page.getByRole('button', { name: 'Arcade Elements' }).waitFor();
  });
}

const [blog] = blogs;

test('only an editor with the page’s own nonce changes anything, and only an administrator the settings', async () => {
  const keeper = keeperOf(blog);
  const ada = visitor(keeper, 'Ada');
  await ada.post(played(1));
  const form = { action: 'arcade_elements_desk', deed: 'hide', line: (await ada.read()).you.line };
  const post = async ({ context }, more) =>
    (
      await context.request.post(`${blog.home}/wp-admin/admin-post.php`, {
        form: { ...form, ...more },
      })
    ).status();
  // A nonce of their own, which no page gives them.
  const remove = blog.addPlugin(
    `<?php add_action('wp_ajax_nonce', fn() => wp_die(wp_create_nonce('arcade_elements_desk')));`,
  );
  const nonceOf = async ({ context }) =>
    (await context.request.get(`${blog.home}/wp-admin/admin-ajax.php?action=nonce`)).text();
  const [author, editor] = [
    await openDesk(blog, {}, 'author'),
    await openDesk(blog, { tab: 'settings' }),
  ];
  await author.page.getByText('Sorry, you are not allowed').waitFor();
  assert.equal(await editor.page.getByLabel('Codes a day').count(), 0);
  const statuses = [
    await post(editor, { _wpnonce: 'guess' }),
    await post(author, { _wpnonce: await nonceOf(author) }),
    await post(author, { _wpnonce: await nonceOf(author), deed: 'export-claims', prize: '' }),
    await post(editor, { _wpnonce: await nonceOf(editor), deed: 'settings' }),
  ];
  remove();
  assert.deepEqual([statuses, (await ada.sees()).length], [[403, 403, 403, 403], 1]);
});

test('an administrator keeps guests out, and loses nothing to a mistake', async () => {
  const keeper = keeperOf(blog);
  const { page, press } = await openDesk(blog, { tab: 'settings' }, 'admin');
  await page.getByLabel('Let visitors who are not signed in').uncheck();
  await page.getByLabel('Your own server').fill('https://scores.example.com');
  await page.getByLabel('Its member secret').fill('short');
  await press(page, 'Save Changes', 'at least 32 characters');
  assert.equal((await visitor(keeper, 'Cy').post(played(1))).status, 200);
  assert.deepEqual(await violations(page, '.arcade-desk'), []);
  await page.getByLabel('Its member secret').fill('x'.repeat(32));
  await press(page, 'Save Changes', 'The settings are saved.');
  assertRefused(await visitor(keeper, 'Cy').post(played(2)), 403, 'members');
  assert.equal(await page.getByLabel('Your own server').inputValue(), 'https://scores.example.com');
});

test('a list follows a member’s new name, and forgets one who is deleted', async () => {
  const keeper = keeperOf(blog);
  const id = blog.php(`echo wp_create_user('di', '${blog.password}', 'di@example.com');`);
  const di = visitor(keeper, await keeper.member('di'));
  const { score } = await di.post(played(1));
  blog.php(`wp_update_user(array('ID' => ${id}, 'display_name' => 'Di & Co'));`);
  assert.deepEqual(await di.sees(), [['Di & Co', score]]);
  blog.php(`require 'wp-admin/includes/user.php'; wp_delete_user(${id});`);
  assertRefused(await di.post(played(2)), 401, 'member');
  assert.deepEqual([await di.sees(), keeper.namesKept()], [[], ['']]);
});

test('a word that the site allows in no comment is in no guest’s name', async () => {
  const ada = visitor(keeperOf(blog), 'Ada');
  blog.setOption('disallowed_keys', 'casino');
  assertRefused(await ada.post(played(1), { name: 'Best CASINO' }), 422, 'abuse');
});

test('the page says when another plugin keeps visitors from the routes', async (t) => {
  const { page } = await openDesk(blog);
  const warning = page.getByText('If a security plugin limits the REST API');
  // Its script has then had the answer to its own request, which came first.
  await page.evaluate(
    (address) => fetch(address).then((answer) => answer.json()),
    `${serverOf(blog)}/v1/lists/game-2048`,
  );
  assert.equal(await warning.isVisible(), false);
  t.after(
    blog.addPlugin(`<?php add_filter('rest_authentication_errors',
      fn($error) => is_user_logged_in() ? $error : new WP_Error('closed', 'Closed.', array('status' => 401)));`),
  );
  await page.reload();
  await warning.waitFor();
});

test('deleting the plugin keeps the data, unless the owner has asked otherwise', async () => {
  const own = await openBlog();
  const keeper = keeperOf(own);
  const prize = await keeper.prize({ codes: ['A1', 'B2'] });
  const ada = visitor(keeper, 'Ada');
  const { score } = await ada.post(played(1));
  await ada.ask('claims', 'POST', { prize, ...won(1) });
  const { page, press } = await openDesk(own, {}, 'admin');
  async function deletePlugin() {
    await page.goto(`${own.home}/wp-admin/plugins.php`);
    await page.getByRole('link', { name: 'Deactivate Arcade Elements' }).click();
    await page.getByRole('link', { name: 'Delete Arcade Elements' }).click();
    await page.getByText('was successfully deleted').waitFor();
  }
  await deletePlugin();
  await own.install();
  assert.deepEqual(
    [await ada.sees(), (await ada.ask('claims', 'POST', { prize })).code],
    [[['Ada', score]], 'A1'],
  );

  await page.goto(deskOf(own, { tab: 'settings' }));
  await page.getByLabel('Also delete all scores').check();
  await press(page, 'Save Changes', 'The settings are saved.');
  await deletePlugin();
  assert.deepEqual(own.sql(`SHOW TABLES LIKE '%arcade%'`), []);
  assert.deepEqual(
    own.sql(`SELECT option_name FROM wp_options WHERE option_name LIKE 'arcade%'`),
    [],
  );
  await own.stop();
});
