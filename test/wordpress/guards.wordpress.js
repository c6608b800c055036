// What keeps a stranger from filling the site's database, or from upsetting its PHP.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { moment } from '../../components/cabinet/schedule.js';
import { checksum } from '../../components/core/hash.js';
import { readOptions } from '../../components/core/options.js';
import { inspect } from '../../components/engine.js';
import { fitName, readAlias } from '../../integrations/referee/names.js';
import { altered, byBot, ladder, played, tokenOf, won } from '../leaderboard/games.js';
import { assertRefused, visitor } from '../servers/support.js';
import { openBlog } from './blogs.js';
import { deskOf, keeperOf, offer } from './keeper.js';

const blog = await openBlog();

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 2048, numRuns });
const count = (table) => +blog.sql(`SELECT COUNT(*) n FROM wp_arcade_${table}`)[0].n;

/** What a PHP expression makes of each `$value`, or else the cause for which it is refused. */
const inPhp = (expression, values) =>
  JSON.parse(
    blog.php(
      `echo json_encode(array_map(function ($value) {
        try { return ${expression}; } catch (ArcadeElements\\Refusal $refusal) { return $refusal->cause; }
      }, json_decode(stream_get_contents(STDIN))));`,
      JSON.stringify(values),
    ),
  );

/** A false game of about so many KB, which only a replay finds out. */
const padded = (way, kilobytes) => {
  const body = played(way).recording.replace(/\.\w+$/, 'A'.repeat(kilobytes * 1000));
  return { recording: `${body}.${checksum(body)}` };
};

test('a site takes no score until one of its pages has had a list', async () => {
  const ada = visitor(keeperOf(blog), 'Ada');
  blog.php(`delete_option('arcade_elements_has_list');`);
  await offer(
    blog,
    '[arcade 2048 leaderboard="https://scores.example.com"][arcade leaderboard=off]',
  );
  assertRefused(await ada.post(played(1)), 400, 'list', /None of this site’s pages/);
  await offer(blog, '[arcade 2048 leaderboard]');
  assert.equal((await ada.post(played(1))).rank, 1);
});

test('one network has sixty posts a minute, whatever comes of them and whatever it says it is', async () => {
  const keeper = keeperOf(blog);
  keeper.time = '2027-06-01T12:00Z';
  const from = (address) => visitor(keeper, 'Ada', address);
  for (let each = 0; each < 60; each++) {
    await from(`192.0.2.${each}, [2a00:1:2:3::${each}]:80, 10.0.0.1`).ask('scores', 'POST', '{');
  }
  const refused = await from('2a00:1:2:3::ffff').post(played(1));
  assertRefused(refused, 429, 'rate', /60 posts a minute/);
  assert.equal(refused.headers.get('retry-after'), '60');
  assertRefused(await from('2a00:1:2:3::1').ask('SCORES', 'POST', {}), 429, 'rate');
  assert.deepEqual(await from('2a00:1:2:3::1').sees(), []);
  assert.equal((await from('2a00:1:2:4::1').post(played(1))).rank, 1);
  keeper.time = '2027-06-01T12:01Z';
  assert.equal((await from('2a00:1:2:3::1').post(played(2))).status, 200);
  keeper.time = '2027-06-03T12:00Z';
  await from('192.0.2.1').ask('player', 'DELETE');
  assert.equal(count('allowances'), 2, 'only the room, and the last post');
});

test('one network stores 2,000 KB in a day', async () => {
  const ada = visitor(keeperOf(blog), 'Ada');
  for (let way = 0; way < 8; way++) assert.equal((await ada.post(padded(way, 250))).status, 200);
  assertRefused(await ada.post(padded(9, 250)), 429, 'rate', /2,000 KB a day/);
  assert.equal(count('lines'), 8);
});

test('many networks together fill only the room, which an editor’s visit frees again', async () => {
  const keeper = keeperOf(blog, { megabytes: 1 });
  const [message] = await offer(blog, '[arcade 2048 goal=16 win-text="Still given"]');
  const ada = visitor(keeper, 'Ada');
  const [low, high] = ladder(2);
  keeper.time = '2027-06-01T12:00Z';
  await ada.post(low);
  const answers = [];
  for (let way = 0; way < 12; way++)
    answers.push(await visitor(keeper, `Stranger ${way}`).post(padded(way, 200)));
  assert.deepEqual(
    answers.map(({ status }) => status),
    [...Array(6).fill(200), ...Array(6).fill(503)],
  );
  assertRefused(await ada.post(high), 503, 'queue', /no room/);
  assert.equal(
    (await ada.ask('claims', 'POST', { prize: message, ...won(1) })).message.text,
    'Still given',
  );
  const { page } = await blog.visitAs('editor', deskOf(blog));
  await page.getByText('The room for visitors’ games is full').waitFor();
  await page.getByText('This browser has checked').waitFor();
  keeper.time = '2027-06-01T12:10Z';
  assert.equal((await ada.post(high)).rank, 1);
  assert.deepEqual([count('lines'), count('players')], [2, 1]);
});

test('making room keeps each player’s best, their attempts and every recent line', async () => {
  const keeper = keeperOf(blog, { megabytes: 1 });
  const ada = visitor(keeper, 'Ada');
  const [low, middle, high] = ladder(3);
  const cup = { seed: 'cup', attempts: 2 };
  const [first, second, third] = ladder(3, { seed: 'cup' });
  keeper.time = '2027-01-01T12:00Z';
  for (const game of [low, high]) await ada.post(game);
  for (const game of [first, second]) await ada.post(game, cup);
  keeper.time = '2027-06-01T12:00Z';
  await ada.post(middle);
  await keeper.settle();
  blog.sql(`UPDATE wp_arcade_allowances SET spent = 9e9 WHERE id = 'room'`);
  assertRefused(await ada.post(third, cup), 409, 'attempts');
  assert.deepEqual(
    blog.sql('SELECT score FROM wp_arcade_lines ORDER BY id').map(({ score }) => +score),
    [high, first, second, middle].map(({ score }) => score),
  );
  assert.deepEqual(
    [await ada.sees(), await ada.sees({ period: 'day' })],
    [[['Ada', high.score]], [['Ada', middle.score]]],
  );
});

test('a stranger who removes their lines leaves nothing that cannot be cleared', async () => {
  const keeper = keeperOf(blog);
  const stranger = visitor(keeper, 'Stranger');
  keeper.time = '2027-06-01T12:00Z';
  await stranger.post(played(1, { seed: 'cup' }), { seed: 'cup', attempts: 1 });
  await stranger.ask('player', 'DELETE');
  keeper.time = '2027-06-03T12:00Z';
  blog.sql(`UPDATE wp_arcade_allowances SET spent = 9e9 WHERE id = 'room'`);
  await stranger.ask('player', 'DELETE');
  assert.deepEqual(['lines', 'players', 'lists'].map(count), [0, 0, 0]);
  keeper.time = '2027-06-04T12:00Z';
  blog.php(`do_action('wp_scheduled_delete');`);
  assert.equal(count('allowances'), 1);
});

test('a member who names browser after browser adds only a few rows', async () => {
  const keeper = keeperOf(blog);
  const prize = await keeper.prize({ codes: ['A1'] });
  const ada = visitor(keeper, await keeper.member('ada'));
  const win = won(1);
  for (let each = 0; each < 20; each++) {
    assert.equal(
      (await ada.ask('claims', 'POST', { prize, guest: tokenOf(`${each}`), ...win })).code,
      'A1',
    );
  }
  assert.equal(count('holders'), 8);
});

test('a client is whoever the last proxy heard from, and no one else is believed', () => {
  const network = `[$_SERVER['REMOTE_ADDR'] = $value[0], $_SERVER['HTTP_X_FORWARDED_FOR'] = $value[1], ArcadeElements\\client_network()][2]`;
  const [direct, ...others] = inPhp(network, [
    ['192.0.2.7', ''],
    ['192.0.2.7', '198.51.100.1'],
    ['::ffff:192.0.2.7', ''],
    ['100.64.3.3', '198.51.100.1, 192.0.2.7:4711'],
    ['10.0.0.1', '198.51.100.1, 192.0.2.7, 162.159.0.1'],
    ['2a06:98c7::1', '192.0.2.7'],
  ]);
  assert.deepEqual([parseInt(direct, 2), ...others], [0xc0000207, ...others.map(() => direct)]);
});

test('a change to a user leaves another plugin’s transaction open', () => {
  const kept = blog.php(`$wpdb->query('START TRANSACTION');
    add_option('half_done', 1);
    wp_update_user(array('ID' => 1, 'display_name' => 'New'));
    $wpdb->query('ROLLBACK');
    echo $wpdb->get_var("SELECT COUNT(*) FROM wp_options WHERE option_name = 'half_done'");`);
  assert.equal(kept, '0');
});

test('tables that a copy of the site came without are made again', async () => {
  const ada = visitor(keeperOf(blog), 'Ada');
  blog.sql('DROP TABLE wp_arcade_lists');
  assertRefused(await ada.post(played(1)), 503, 'unavailable');
  assert.match(blog.complaints().join(), /wp_arcade_lists/);
  assert.equal((await ada.post(played(1))).rank, 1);
});

test('a failing database is told as a delay, with nothing half stored and nothing of it shown', async () => {
  const keeper = keeperOf(blog);
  const ada = visitor(keeper, 'Ada');
  blog.sql('ALTER TABLE wp_arcade_standings RENAME COLUMN span TO away');
  const answer = await ada.post(played(1));
  blog.sql('ALTER TABLE wp_arcade_standings RENAME COLUMN away TO span');
  assertRefused(answer, 503, 'unavailable', /^The site’s database cannot answer/);
  assert.match(blog.complaints().join(), /Unknown column 'span'/);
  assert.deepEqual(['lines', 'players', 'lists'].map(count), [0, 0, 0]);
});

test('only an editor is given games to check, or believed', async () => {
  const keeper = keeperOf(blog);
  const ada = visitor(keeper, 'Ada');
  await ada.post(altered(played(1), { score: 9999 }));
  const lines = [{ id: (await ada.read()).you.line }];
  assert.equal((await ada.ask('desk/checks', 'POST', { lines })).status, 401);
  for (const user of ['ada', 'author']) {
    assert.equal((await keeper.desk(user, 'checks', { lines })).status, 403);
    assert.equal((await keeper.session(user)).desk, undefined);
  }
  assert.equal((await ada.read()).you.checked, false);
});

test('PHP reads of a recording what the engine does', () => {
  const seeds = sample(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 6 }), 40);
  const games = seeds.map((seed, index) =>
    byBot(
      ['game-2048', 'snake-game', 'threes-1536', 'south-park-run'][index % 4],
      { seed: `a${seed}b` },
      30,
    ),
  );
  const recordings = [...games, altered(games[0], { score: 2 ** 52 })].map(
    ({ recording }) => recording,
  );
  assert.deepEqual(
    inPhp('ArcadeElements\\read_recording($value)', recordings).map(
      ({ game, steps, score, options }) => [game.tag, steps, score, options.seed],
    ),
    recordings
      .map((each) => inspect(each))
      .map(({ game, steps, score, options }) => [game, steps, score, options.seed]),
  );
});

test('PHP reads a date as the game does', () => {
  const words =
    '2027 27 1 3 03 12 31 1st 22nd of at March mar. Feb Sept Monday, 9:00 09.30 9am 12pm 12:00am 24:00 T9:05 ２０２７';
  const typed = sample(
    fc.array(
      fc.tuple(
        fc.constantFrom(...words.split(' ')),
        fc.constantFrom(' ', ' ', '-', '.', '/', ', '),
      ),
      { minLength: 3, maxLength: 5 },
    ),
    4000,
  ).map((parts) => parts.flat().slice(0, -1).join(''));
  const usual = [
    '2027-03-01',
    '1 March 2027 9:00',
    'March 1, 2027 at 9pm',
    '1.3.2027',
    '3/1/2027',
    '30 Feb 2027',
  ];
  const all = [...usual, ...typed];
  const ours = all.map(
    (from) => readOptions({ from: moment }, { from }, []).from.replace('T', ' ') || null,
  );
  assert.ok(ours.filter(Boolean).length > 20);
  const theirs = inPhp('ArcadeElements\\read_moment($value)', all);
  all.forEach((each, index) => assert.equal(theirs[index], ours[index], each));
});

test('PHP reads a name as the Node server does', () => {
  const unit = fc.constantFrom(
    ...'a é 山 😀 👩🏽‍🚀 🇩🇪 & < \u200b \u202e \u3164 \0 \t \n \u00a0 \u0e31'.split(' '),
    ' ',
  );
  const names = sample(fc.string({ unit, maxLength: 40, size: 'max' }), 500).map((name) =>
    name.normalize(),
  );
  const orRefused = (name) => {
    try {
      return readAlias(name);
    } catch ({ code }) {
      return code;
    }
  };
  assert.deepEqual(inPhp('ArcadeElements\\read_name($value)', names), names.map(orRefused));
  const asMember =
    'ArcadeElements\\member_name(new WP_User((object) array("ID" => 0, "display_name" => $value)))';
  assert.deepEqual(inPhp(asMember, names), names.map(fitName));
  assert.deepEqual(inPhp(asMember, ['ada@example.com', 'Tom &amp; Jo', '@ada']), [
    'ada',
    'Tom & Jo',
    '@ada',
  ]);
});

test('whatever a request holds, it is taken or told why not, and PHP logs nothing', async () => {
  const keeper = keeperOf(blog);
  const prize = await keeper.prize({ codes: ['A1'], consent: 'Yes.' });
  const { recording } = won(1);
  const anything = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.string({ unit: 'binary' }),
    fc.constantFrom('daily', 'local', '%s', '{lines}', '-1'),
  );
  const damaged = fc
    .tuple(fc.nat(recording.length - 22), fc.stringMatching(/^[\w-]{0,9}$/))
    .map(([at, text]) => {
      const body = recording.slice(0, 12 + at) + text + recording.slice(13 + at, -8);
      return `${body}.${checksum(body)}`;
    });
  const fields =
    'name recording seed board attempts speed timezone day period prize email consent guest size limit'.split(
      ' ',
    );
  const changes = fc.oneof(
    fc.dictionary(fc.constantFrom(...fields), anything, { minKeys: 1, maxKeys: 2 }),
    fc.record({ recording: damaged }),
  );
  const statuses = new Set();
  for (const [index, change] of sample(changes, 120).entries()) {
    const { ask } = visitor(keeper, `Fuzzer ${index}`);
    const body = { name: 'Ada', recording, prize, ...change };
    const query = Object.entries(change).map(([name, value]) => [
      Array.isArray(value) ? `${name}[]` : name,
      JSON.stringify(value).replaceAll('"', ''),
    ]);
    const answers = await Promise.all([
      ask('scores', 'POST', body),
      ask('claims', 'POST', body),
      ask('player', 'PUT', body),
      ask(`lists/snake-game?${new URLSearchParams(query)}`),
    ]);
    for (const { status, error } of answers) {
      assert.ok(
        status === 200 || (status < 500 && error),
        `${status} for ${JSON.stringify(change)}`,
      );
      statuses.add(status);
    }
  }
  assert.ok([200, 400, 422].every((status) => statuses.has(status)));
  await keeper.settle();
  assert.deepEqual(blog.sql(`SELECT id FROM wp_arcade_lines WHERE verdict = 'waiting'`), []);
});
