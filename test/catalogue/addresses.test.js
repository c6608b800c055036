// What embed.html makes of an address, with no page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { games } from '../../components/catalogue/games.js';
import { describe } from '../../components/kit/about.js';
import { face, toggle } from '../../components/kit/rules.js';
import { text } from '../../components/snake-game/text.js';
import { fetchNamedGames } from '../../integrations/embed/kit-games.js';
import { readPack } from '../../integrations/embed/pack.js';
import { wholeSearch } from '../../integrations/embed/pairs.js';
import { readEmbed } from '../../integrations/embed/query.js';
import { readJson } from '../../scripts/project.js';

globalThis.location = new URL('https://games.example/embed.html');
globalThis.document = { baseURI: location.href };
globalThis.CSS = { supports: (_, value) => !value.includes('🍩') };

function read(query) {
  const search = wholeSearch(new URL(`?${query}`, location));
  const embeds = readPack(search)?.levels ?? [readEmbed(search)];
  return embeds.map(({ game, attributes, look, lang, leaderboard, saveQuery }) => ({
    game: game.tag,
    attributes: Object.fromEntries(attributes),
    look,
    lang,
    ...(leaderboard && { leaderboard }),
    saveQuery,
  }));
}

test('each address of the second release gives the same game under the same save key', () => {
  const { addresses } = readJson('test/fixtures/second-release/routes.json');
  assert.equal(Object.keys(addresses).length, 17);
  for (const [query, expected] of Object.entries(addresses)) {
    // The runner has since gained these, which it then ignored.
    const gained = [...new URLSearchParams(query)].filter(([name]) =>
      /^(position|goal-score)$/.test(name),
    );
    if (query.startsWith('game=south-park-run'))
      Object.assign(expected[0].attributes, Object.fromEntries(gained));
    assert.deepEqual(read(query), expected);
  }
});

test('an address may call a game what a shortcode does', () => {
  assert.deepEqual(read('game=Snake&size=9'), read('game=snake-game&size=9'));
  assert.deepEqual(
    read('1.game=2048&2.game=runner'),
    read('1.game=game-2048&2.game=south-park-run'),
  );
});

test('a new attribute reaches an address with no listing, and costs no visitor their save', (t) => {
  const [before] = read('game=snake-game&size=9');
  const [snake] = games;
  const rules = {
    ...snake.rules,
    options: { ...snake.rules.options, poison: { ...toggle(false), added: true } },
    settings: { ...snake.rules.settings, hat: face },
  };
  games[0] = { ...describe({ rules, text, titleKey: 'snake.title' }), rules };
  t.after(() => (games[0] = snake));
  const [after] = read('game=snake-game&size=9&poison=on.&hat=/hat.png?utm_source=a');
  assert.deepEqual(after.attributes, { size: '9', poison: 'on', hat: '/hat.png?utm_source=a' });
  assert.equal(after.saveQuery, before.saveQuery);
});

test('whatever an address calls its game, only an entry in the page’s own folder is asked for', async (t) => {
  const { mock } = t.mock.method(globalThis, 'fetch', async () => new Response('{}'));
  const piece = fc.constantFrom(
    ...'a b -a -b . / \\ %2F %2E : ? # & &1.game= “ %20 A é'.split(' '),
  );
  const named = fc.asyncProperty(fc.string({ unit: piece, maxLength: 9 }), (name) =>
    fetchNamedGames(`?game=a${name}`),
  );
  await fc.assert(named, { seed: 2048, numRuns: 1000 });
  assert.ok(mock.calls.length > 5);
  for (const {
    arguments: [address],
  } of mock.calls)
    assert.match(address, /^[a-z]+(-[a-z]+)+\.json$/);
  assert.equal(games.length, 4);
});

test('a course keeps what follows a # that was not escaped', () => {
  for (const position of ['.#C./F..#', '#cf*', '..*.#', '#', 'C../..#', '.#./.F.']) {
    for (const rest of ['', '&difficulty=easy']) {
      const [{ attributes }] = read(`game=runner&position=${position}${rest}`);
      assert.deepEqual(attributes, { position, ...(rest && { difficulty: 'easy' }) });
    }
  }
  assert.equal(read('game=runner&position=..*/C..#comments')[0].attributes.position, '..*/C..');
});
