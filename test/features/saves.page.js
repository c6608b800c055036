import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  allGames,
  assertPlays,
  complaints,
  GAMES,
  markup,
  part,
  SCRIPT,
  stateOf,
  statusOf,
  steer,
  until,
} from '../host-pages/games.js';
import { WITH_CLOCK } from '../host-pages/probe.js';
import { open, server, visit } from '../support/page.js';
import { keysOf, scoreMore, stored } from './storage.js';

const GAME = `${SCRIPT}<game-2048></game-2048>`;

for (const tag of ['threes-1536', 'south-park-run']) {
  test(`${tag} survives a reload with its recording, and plays on`, async () => {
    const { page } = await open(SCRIPT + markup(tag));
    const game = page.locator(tag);
    const whole = () => game.evaluate(({ state, recording }) => ({ state, recording }));
    await assertPlays(game);
    // A real-time game runs until the page goes, so only the page can tell where it had got to.
    await game.evaluate((element) =>
      addEventListener('pagehide', () => {
        sessionStorage.left = JSON.stringify({
          state: element.state,
          recording: element.recording,
        });
      }),
    );
    await page.reload();
    const { state, recording } = JSON.parse(await page.evaluate(() => sessionStorage.left));
    const status = GAMES[tag].realTime ? 'paused' : 'playing';
    assert.deepEqual(await whole(), { state: { ...state, status }, recording });
    await game.evaluate((element) => element.focus());
    await page.keyboard.press('Enter');
    await steer(game, 'down');
  });
}

test('nothing is stored before the visitor plays, by the bot, or with save="off"', async () => {
  const { page } =
    await open(`${SCRIPT}<game-2048 id="bot" autoplay speed="4"></game-2048>${allGames()}
    <threes-1536 id="off" save="off"></threes-1536>`);
  await until(async () => (await stateOf(page.locator('#bot'))).score > 0);
  await scoreMore(page.locator('#off'));
  await page.reload();
  assert.deepEqual(await stored(page), {});
});

test('undo reaches back past a reload', async () => {
  const { page } = await open(GAME);
  const game = page.locator('game-2048');
  const first = await scoreMore(game);
  const second = await scoreMore(game);
  await page.reload();
  for (let step = second.step; step > first.step; step--) await part(game, 'undo').click();
  assert.deepEqual(await stateOf(game), first);
});

test('identical elements keep a save each, and an id follows its element', async () => {
  const twins = '<game-2048></game-2048><game-2048></game-2048>';
  const named = '<game-2048 id="named"></game-2048>';
  const { page } = await open(SCRIPT + twins + named, { path: '/twins.html' });
  const games = await page.locator('game-2048').all();
  const states = [await stateOf(games[0]), await scoreMore(games[1]), await scoreMore(games[2])];
  server.add('/twins.html', SCRIPT + named + twins);
  await page.reload();
  assert.deepEqual(await stateOf(games[0]), states[2]);
  assert.equal(await statusOf(games[1]), 'ready');
  assert.deepEqual(await stateOf(games[2]), states[1]);
});

test('identical elements keep their saves when a script asks the second one first', async () => {
  const twins = `<game-2048></game-2048><game-2048></game-2048>${SCRIPT}`;
  const { page } = await open(twins, { path: '/asked.html' });
  const second = page.locator('game-2048').last();
  await part(second, 'start').click();
  const state = await scoreMore(second);
  server.add('/asked.html', `${twins}<script>seen = document.body.children[1].state</script>`);
  await page.reload();
  assert.deepEqual(await page.evaluate('seen'), state);
});

test('a save belongs to its page and rules, unless save-key names it', async () => {
  const html = (more) =>
    `${SCRIPT}<game-2048></game-2048><game-2048 save-key="mine" ${more}></game-2048>`;
  const { page } = await open(html(''));
  const [plain, keyed] = await page.locator('game-2048').all();
  await scoreMore(plain);
  const state = await scoreMore(keyed);
  await page.goto(server.add('/other-size.html', html('size="5"')));
  assert.deepEqual([await statusOf(plain), await statusOf(keyed)], ['ready', 'ready']);
  await page.goto(server.add('/same-rules.html', html('size="4 X 4" theme="dark"')));
  assert.deepEqual(await stateOf(keyed), state);
});

test('a new save-key brings back the game that is saved under it', async () => {
  const { page } = await open(`${SCRIPT}<game-2048 save-key="first"></game-2048>`);
  const game = page.locator('game-2048');
  const rename = (key) => game.evaluate((element, name) => (element.saveKey = name), key);
  const first = await scoreMore(game);
  await rename('second');
  const second = await scoreMore(game);
  await rename('first');
  assert.deepEqual(await stateOf(game), first);
  await rename('second');
  assert.deepEqual(await stateOf(game), second);
});

test('a saved game goes to the element that replaces its own, and not to a late autoplay', async () => {
  const { page } = await open(`${SCRIPT}<main><game-2048></game-2048></main>`, WITH_CLOCK);
  const game = page.locator('game-2048');
  const state = await scoreMore(game);
  await page.$eval('main', (main) => {
    main.innerHTML = '<game-2048></game-2048>';
    main.firstChild.focus();
    Object.assign(main.firstChild, { autoplay: true, speed: 4 });
  });
  await page.clock.runFor(1000);
  assert.deepEqual(await stateOf(game), state);
});

test('a game that was given up or has ended does not come back', async () => {
  const { page } = await open(`${GAME}<game-2048 size="2"></game-2048>`);
  const [large, small] = await page.locator('game-2048').all();
  await scoreMore(large);
  await large.evaluate((element) => element.restart());
  await small.evaluate((element) => {
    for (let move = 0; !element.state.over; move++) {
      element.input(['up', 'left', 'down', 'right', 'continue'][move % 5]);
    }
  });
  await page.reload();
  assert.deepEqual(await keysOf(page, 'save'), []);
});

const DAMAGE = {
  altered: (text) => text.replace('"score":', '"score":9'),
  'sound but for its checksum': (text) => text.replace('.{', '0.{'),
  'of a newer version': (text) => text.replace(/^1/, '2'),
};

for (const [how, damage] of Object.entries(DAMAGE)) {
  test(`a save that is ${how} is set aside, not overwritten`, async () => {
    const opened = await open(GAME);
    const { page } = opened;
    const game = page.locator('game-2048');
    await scoreMore(game);
    await page.reload();
    const [key] = await keysOf(page, 'save');
    const damaged = damage((await stored(page))[key]);
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, damaged]);
    await page.reload();
    assert.equal(await statusOf(game), 'ready');
    const state = await scoreMore(game);
    await page.reload();
    assert.deepEqual(await stateOf(game), state);
    const [aside] = await keysOf(page, 'aside');
    assert.equal((await stored(page))[aside], damaged);
    assert.deepEqual(complaints(opened), []);
  });
}

test("at the cap the oldest saves go, and never scores or the site's own data", async () => {
  const { page } = await open(GAME);
  await page.evaluate(() => {
    localStorage.site = 'x'.repeat(900_000);
    for (const [name, time] of [
      ['scores:a', 1],
      ['save:old', 2],
      ['save:new', 3],
    ]) {
      localStorage[`arcade-elements:${name}`] = `1.0.${time}.`.padEnd(166_600, 'x');
    }
  });
  const state = await scoreMore(page.locator('game-2048'));
  await page.reload();
  assert.deepEqual(await stateOf(page.locator('game-2048')), state);
  const { site, ...ours } = await stored(page);
  assert.equal(site.length, 900_000);
  assert.ok(Object.entries(ours).flat().join('').length <= 500_000);
  const kept = ['scores:a', 'save:old', 'save:new'].map(
    (name) => `arcade-elements:${name}` in ours,
  );
  assert.deepEqual(kept, [true, false, true]);
});

test('of two tabs, the one that played last has the save, whole', async () => {
  const first = await open(GAME);
  const second = await visit(first.url, { context: first.context });
  await scoreMore(first.page.locator('game-2048'));
  await first.page.reload();
  const state = await scoreMore(second.page.locator('game-2048'));
  await second.page.reload();
  await first.page.reload();
  for (const { page } of [first, second]) {
    assert.deepEqual(await stateOf(page.locator('game-2048')), state);
  }
  assert.deepEqual(await keysOf(first.page, 'aside'), []);
});
