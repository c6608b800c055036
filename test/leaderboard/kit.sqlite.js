import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { rules } from '../../examples/minesweeper/src/rules.js';
import { complaints } from '../host-pages/games.js';
import { buildExample, serveExample } from '../kit/minesweeper.js';
import { server as blog } from '../support/page.js';
import { boardOf, openBlog, serveBlog } from './browser.js';
import { command } from './process.js';
import { assertRefused, resultOf, scratch, serve, visitor } from './support.js';

function file(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

const RULES = file('my rules.mjs', await buildExample('rules'));

function won(seed) {
  const game = createGame(rules, { seed });
  while (!game.state.over) game.input(game.hint());
  return resultOf(game);
}

test('a game of the kit is taken only with --rules, and only as it was played', async () => {
  const game = won('a');
  assertRefused(
    await visitor(await serve(), 'Ada').post(game),
    400,
    'list',
    /no game "minesweeper-game".*--rules adds one/,
  );

  const ada = visitor(await serve(['--rules', RULES, '--rules', RULES]), 'Ada');
  assert.equal((await ada.post(game)).score, game.score);
  const cut = { recording: game.recording.replace(/.(?=\.\w+$)/, '') };
  assertRefused(await ada.post(cut), 422, 'recording', /cut or altered/);
});

test('rules that cannot be used stop the server, which names the file and the cause', async () => {
  const from = "import { rules } from './my rules.mjs';";
  for (const [path, cause] of [
    [join(scratch, 'nothing.js'), 'There is no such file.'],
    [file('rules.ts', ''), 'It must be JavaScript'],
    [file('empty.mjs', 'export const size = 9;'), 'It exports nothing that defineRules returned.'],
    [file('page.mjs', 'document.title;'), 'document is not defined'],
    [
      file('snake.mjs', `${from} export default { ...rules, tag: 'snake-game' };`),
      'There is a snake-game already.',
    ],
    [
      file('newer.mjs', `${from} export default { ...rules, teams: 2 };`),
      'There is no member "teams"',
    ],
  ]) {
    const flags = ['--port', '0', '--database', join(scratch, 'unused.db')];
    const { status, errors } = await command(flags, { env: { LEADERBOARD_RULES: path } });
    assert.equal(status, 1);
    assert.ok(
      errors.startsWith(`--rules ${path} cannot be used. `) && errors.includes(cause),
      errors,
    );
  }
});

await serveExample(blog);

for (const [how, before, attributes] of [
  ['by its id', '', 'for="mines"'],
  ['as the nearest', '<game-2048></game-2048>', ''],
]) {
  test(`a list finds a game ${how} when its script comes after the page has loaded`, async () => {
    const server = await serveBlog(['--rules', RULES]);
    await visitor(server, 'Ada').post(won('b'), { seed: 'random' });
    const opened = await openBlog(
      server,
      `${before}<minesweeper-game id="mines"></minesweeper-game>${boardOf(server, attributes)}`,
    );
    await opened.board.scrollIntoViewIfNeeded();
    await opened.page.addScriptTag({ url: '/minesweeper.js' });
    await opened.board.scrollIntoViewIfNeeded();
    assert.match((await opened.rows(1))[0], /Ada/);
    assert.deepEqual(complaints(opened), []);
  });
}
