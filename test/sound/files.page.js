import assert from 'node:assert/strict';
import { test } from 'node:test';
import { part, SCRIPT, statusOf, until } from '../host-pages/games.js';
import { silence } from '../support/silence.js';
import { open, server } from '../support/page.js';

const NAMES = ['sound-score', 'sound-win', 'sound-lose', 'music'];
const FILES = NAMES.map(
  (name) => `${name}="${server.add(`/${name}.wav`, silence(), { 'content-type': 'audio/wav' })}"`,
).join(' ');

/** Notes each file that is played, and counts the synthesised notes. */
function listen() {
  Object.assign(window, { played: [], players: {}, notes: 0 });
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    const name = this.src.replace(/.*\/|\.wav/g, '');
    window.played.push(name);
    window.players[name] = this;
    return play.call(this);
  };
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (time) {
    window.notes++;
    start.call(this, time);
  };
}

async function openGame(tag, attributes) {
  const visit = await open(
    `${SCRIPT}<${tag} id="game" save="off" ${attributes}></${tag}><p style="height:4000px">`,
    {
      beforeLoad: (page) => page.addInitScript(listen),
    },
  );
  const { page, requests } = visit;
  return {
    ...visit,
    game: page.locator(tag),
    fetched: () => [...new Set(requests.filter((url) => url.endsWith('.wav')))].length,
    effects: () => page.evaluate('played.filter((name) => name !== "music")'),
    musicPlays: () => page.evaluate('!!players.music && !players.music.paused'),
  };
}

test('nothing is fetched or played until sound is on, and then a merge and a win have their files', async () => {
  const { page, game, fetched, effects } = await openGame(
    'game-2048',
    `${FILES} position="2 2 4 8/. . . ./. . . ./. . . ." goal="16" spawn="off"`,
  );
  await part(game, 'board').press('ArrowLeft');
  assert.deepEqual([fetched(), await page.evaluate('played')], [0, []]);
  await page.keyboard.press('m');
  await until(() => fetched() === 4);
  await page.keyboard.press('ArrowDown');
  assert.deepEqual(await effects(), []);
  const notes = await page.evaluate('notes');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  assert.deepEqual(
    [await effects(), await page.evaluate('notes')],
    [['sound-score', 'sound-win'], notes],
  );
});

test('Snake plays its files for a bite and a crash', async () => {
  const { game, effects } = await openGame(
    'snake-game',
    `${FILES} sound position="..S*#/...../...../...../*...." spawn="off"`,
  );
  await part(game, 'start').click();
  await until(async () => (await statusOf(game)) === 'lost');
  assert.deepEqual(await effects(), ['sound-score', 'sound-lose']);
});

test("the runner's sound-score is for treats and not for yards, and music replaces its tune", async () => {
  const { page, game, effects } = await openGame(
    'south-park-run',
    `${FILES} sound speed="4" position=".*..*..."`,
  );
  await part(game, 'start').click();
  await until(async () => (await statusOf(game)) === 'won');
  assert.deepEqual(
    [await effects(), await page.evaluate('notes')],
    [['sound-score', 'sound-score', 'sound-win'], 0],
  );
});

test('music loops during play, and follows the button, a pause, the screen, the ending and removal', async () => {
  const { page, game, musicPlays } = await openGame(
    'snake-game',
    `${FILES} sound walls="wrap" seed="a"`,
  );
  const becomes = (wanted, what) => until(async () => (await musicPlays()) === wanted, what);
  assert.equal(await musicPlays(), false);
  await part(game, 'start').click();
  await becomes(true, 'it starts');
  await page.evaluate(() => new Promise((done) => (window.players.music.onseeked = done)));
  assert.equal(await musicPlays(), true, 'it goes round again');
  for (const key of ['m', 'p']) {
    await page.keyboard.press(key);
    await becomes(false, `${key} stops it`);
    await page.keyboard.press(key);
    await becomes(true, `${key} brings it back`);
  }
  await game.evaluate((element) => element.end());
  await becomes(false, 'the ending stops it');

  // The bot is not paused out of sight, so this is the music's own doing.
  await game.evaluate((element) => (element.restart(), (element.autoplay = true)));
  await becomes(true, 'the bot plays');
  await page.evaluate('scrollTo(0, 3000)');
  await becomes(false, 'it is out of sight');
  await page.evaluate('scrollTo(0, 0)');
  await becomes(true, 'it is back in sight');
  await game.evaluate((element) => element.remove());
  await becomes(false, 'it has left the page');
});

test('a tile game’s music stops out of sight, and with without="sound" nothing is fetched', async () => {
  const { page, game, musicPlays } = await openGame('threes-1536', `${FILES} sound`);
  await part(game, 'start').click();
  await until(musicPlays);
  await page.evaluate('scrollTo(0, 3000)');
  await until(async () => !(await musicPlays()));
  const silent = await openGame('threes-1536', `${FILES} sound without="sound"`);
  await part(silent.game, 'start').click();
  assert.deepEqual([silent.fetched(), await silent.page.evaluate('played')], [0, []]);
});

test('a file that is missing or is no sound gives our own sound, and a message until it is mended', async () => {
  server.add('/page.wav', '<!doctype html>');
  const { page, game, errors } = await openGame(
    'game-2048',
    'sound sound-score="/none.wav" music=" “/page.wav” " position="2 2 . ./. . . ./. . . ./. . . ."',
  );
  const messages = () => game.evaluate((element) => element.errors);
  await until(async () => (await messages()).length === 2);
  assert.deepEqual(await messages(), [
    'sound-score="/none.wav" cannot be used. The sound did not load.',
    'music="/page.wav" cannot be used. The sound did not load.',
  ]);
  await part(game, 'board').press('ArrowLeft');
  assert.ok((await page.evaluate('notes')) > 0);
  await game.evaluate((element) =>
    Object.assign(element, { soundScore: null, music: '/music.wav' }),
  );
  await until(() => page.evaluate('played.includes("music")'));
  assert.deepEqual([await messages(), errors], [[], []]);
});
