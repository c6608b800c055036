import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { replay } from '../../components/engine.js';
import { fromRoot } from '../../scripts/project.js';
import { withLaterFields } from '../contract/fixtures.js';
import { part, stateOf, until } from '../host-pages/games.js';
import { open, server, startServer } from '../support/page.js';

const SCRIPT = '<script src="/south-park-run.js"></script>';
const [MAGENTA, LIME] = [
  [255, 0, 255],
  [0, 255, 0],
];
const EMPTY = `position="${'.'.repeat(30)}"`;

const svg = (width, height, shapes) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`;
const box = (fill, x, y, width, height) =>
  `<rect fill="${fill}" x="${x}" y="${y}" width="${width}" height="${height}"/>`;

/** Twice as long as high, with a lime nose. */
const DOG = svg(20, 10, box('#f0f', 0, 0, 20, 10) + box('#0f0', 16, 2, 3, 3));
const dog = server.add('/dog.svg', DOG);

async function openRunner(attributes, options) {
  const visit = await open(`${SCRIPT}<south-park-run save="off" ${attributes}></south-park-run>`, {
    ...options,
    async beforeLoad(page) {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(1000);
      await options?.beforeLoad?.(page);
    },
  });
  const game = visit.page.locator('south-park-run');
  const canvas = game.locator('[part~=board] > canvas');
  /** Where a colour is, in pixels of the scene, and how many of the canvas's own pixels have it. */
  const find = (colour, near) =>
    canvas.evaluate(
      (node, [wanted, around]) => {
        const { width, height } = node;
        const pen = new OffscreenCanvas(width, height).getContext('2d');
        pen.drawImage(node, 0, 0);
        const { data } = pen.getImageData(0, 0, width, height);
        const found = {
          left: Infinity,
          right: 0,
          top: Infinity,
          bottom: 0,
          count: 0,
          density: width / 900,
        };
        for (let at = 0; at < width * height; at++) {
          if (wanted.some((value, channel) => Math.abs(data[at * 4 + channel] - value) > 2))
            continue;
          const [x, y] = [at % width, Math.floor(at / width)].map((side) => side / found.density);
          if (
            around &&
            (x < around.left - 20 || x > around.right + 20 || Math.abs(y - around.bottom) > 20)
          )
            continue;
          found.left = Math.min(found.left, x);
          found.right = Math.max(found.right, x);
          found.top = Math.min(found.top, y);
          found.bottom = y;
          found.count++;
        }
        return found;
      },
      [colour, near],
    );
  async function shown(colour) {
    await until(
      async () => (await visit.page.clock.runFor(30), (await find(colour)).count),
      `${colour} shows`,
    );
    return find(colour);
  }
  return { ...visit, game, canvas, find, shown };
}

const assertNear = (actual, expected, by = 3) =>
  actual.forEach((value, index) =>
    assert.ok(Math.abs(value - expected[index]) <= by, `${actual} is not ${expected}`),
  );

const sidesOf = ({ left, right, top, bottom }) => [right - left, bottom - top];

test('a picture is fitted to its part, keeps its shape, stands on the road, and is sharp at 3x', async () => {
  const { shown, find } = await openRunner(`${EMPTY} hero="${dog}"`, { deviceScaleFactor: 3 });
  const hero = await shown(MAGENTA);
  assertNear(sidesOf(hero), [110, 55]);
  assertNear([(hero.left + hero.right) / 2, hero.bottom], [450, 335 + 62]);
  assert.ok(hero.density > 2.9);
  // Enlarged from 20 pixels, or from a sprite at 1x, the nose would be mostly a blur.
  const nose = await find(LIME);
  assert.ok(nose.count > 0.92 * (16.5 * nose.density) ** 2, `${nose.count} pixels`);
  const shadow = await find([123, 131, 164], hero);
  assertNear([shadow.left, shadow.bottom], [450 - 44, 397 + 7]);
});

test('clear margins are left off, so that it is neither small nor afloat', async () => {
  const padded = server.add('/padded.svg', svg(300, 300, box('#f0f', 100, 50, 100, 200)));
  const hero = await (await openRunner(`${EMPTY} hero="${padded}"`)).shown(MAGENTA);
  assertNear([...sidesOf(hero), hero.bottom], [52, 104, 397], 4);
});

test('a still hero bobs, leans, turns to run left, and falls on its back', async () => {
  const { page, game, shown, find } = await openRunner(
    `hero="${dog}" position="........C..........."`,
  );
  await shown(MAGENTA);
  await part(game, 'board').press('Enter');
  const poses = [];
  while (poses.length < 8) poses.push((await page.clock.runFor(85), await find(MAGENTA)));
  const spread = (values) => Math.max(...values) - Math.min(...values);
  assert.ok(spread(poses.map(({ top, bottom }) => top + bottom)) > 8, 'it bobs');
  assert.ok(spread(poses.map((pose) => sidesOf(pose)[1])) > 4, 'it leans');

  const noseOffset = async () => {
    const [body, nose] = [await find(MAGENTA), await find(LIME)];
    return [
      nose.left + nose.right - body.left - body.right,
      nose.top + nose.bottom - body.top - body.bottom,
    ].map(Math.sign);
  };
  assert.deepEqual(await noseOffset(), [1, -1]);
  await page.keyboard.down('ArrowLeft');
  await page.clock.runFor(200);
  assert.equal((await noseOffset())[0], -1);
  await page.keyboard.up('ArrowLeft');
  while ((await stateOf(game)).hp === 100) await page.clock.fastForward(100);
  await page.clock.runFor(200);
  assert.deepEqual(await noseOffset(), [-1, 1]);
});

for (const [attribute, rules, sides] of [
  ['herd', 'position="C..................."', [140, 70]],
  ['hazards', 'position="...#................"', [70, 35]],
  ['treats', 'position="...*................"', [46, 23]],
]) {
  test(`${attribute} are fitted to their own part`, async () => {
    const found = await (await openRunner(`${rules} ${attribute}="${dog}"`)).shown(MAGENTA);
    // They are drawn at a slight tilt.
    assertNear(sidesOf(found), sides, sides[0] / 7);
  });
}

test('the crowd lines the far side, and the friend comes in at the right', async () => {
  const crowd = await (await openRunner(`seed="1" crowd="${dog}"`)).shown(MAGENTA);
  assert.ok(crowd.bottom < 280 && sidesOf(crowd)[0] > 600);
  const { page, game, shown } = await openRunner(
    `friend-face="${dog}" position="F${'.'.repeat(19)}"`,
  );
  await part(game, 'board').press('Enter');
  while (!(await stateOf(game)).friend) await page.clock.fastForward(150);
  assert.ok((await shown(MAGENTA)).left > 800);
});

test('our own art shows until a picture arrives, and if it fails, with a message', async () => {
  const pixels = async ({ shown, canvas }) => (
    await shown([255, 203, 47]),
    canvas.evaluate((node) => node.toDataURL())
  );
  const usual = await pixels(await openRunner('seed="1"'));
  const gate = [];
  const waiting = await openRunner(`seed="1" hero="${dog}?slow"`, {
    async beforeLoad(page) {
      await page.route(/slow/, (route) => void gate.push(route));
      page.goto = (
        (goto) => (url) =>
          goto(url, { waitUntil: 'domcontentloaded' })
      )(page.goto.bind(page));
    },
  });
  assert.ok((await pixels(waiting)) === usual);
  await gate[0].continue();
  await waiting.shown(MAGENTA);

  const failed = await openRunner('seed="1" hero="/no.png" backdrop="/gone.png"');
  await until(() => failed.game.evaluate(({ errors }) => errors.length === 2));
  assert.deepEqual(await failed.game.evaluate(({ errors }) => errors), [
    'hero="/no.png" cannot be used. The picture did not load.',
    'backdrop="/gone.png" cannot be used. The picture did not load.',
  ]);
  assert.ok((await pixels(failed)) === usual);
});

test('pictures from another site, and of any shape, are drawn without a fault', async (t) => {
  const other = await startServer();
  t.after(other.close);
  const [far, thin, long] = [
    DOG,
    svg(1, 3000, box('red', 0, 0, 1, 3000)),
    svg(30_000, 2, box('red', 0, 0, 30_000, 2)),
  ].map((text, index) => other.add(`/${index}.svg`, text));
  const clear = server.add('/clear.svg', svg(9, 9, ''));
  const { page, game, errors, messages } = await openRunner(
    `seed="1" hero="${far}" herd="${thin}, ${long}, ${clear}" backdrop="${thin}, ${long}, ${clear}, ${far}"`,
  );
  await until(
    async () => (
      await page.clock.runFor(30),
      game.locator('[part~=board] > canvas').evaluate((node) => {
        try {
          return !node.toDataURL();
        } catch {
          // It now holds the other site's picture.
          return true;
        }
      })
    ),
  );
  await part(game, 'board').press('Enter');
  await page.clock.runFor(300);
  assert.ok((await stateOf(game)).step > 10);
  assert.deepEqual([errors, messages], [[], []]);
});

test('backdrops repeat, and the nearer passes faster, but stands still for reduced motion', async () => {
  const [far, near] = [
    ['#f0f', 20],
    ['#0f0', 200],
  ].map(([fill, y]) => server.add(`/post${y}.svg`, svg(600, 252, box(fill, 200, y, 20, 40))));
  async function shifts(options) {
    const { page, game, shown, find } = await openRunner(
      `${EMPTY} backdrop="${far}, ${near}"`,
      options,
    );
    const before = [await shown(MAGENTA), await shown(LIME)];
    assertNear([before[0].left, before[0].right, before[1].top], [200, 820, 200]);
    await part(game, 'board').press('Enter');
    await page.clock.runFor(1000);
    return [before[0].left - (await find(MAGENTA)).left, before[1].left - (await find(LIME)).left];
  }
  const [slow, fast] = await shifts();
  assert.ok(slow > 5 && fast > slow * 2 && fast < 75, `${slow} and ${fast}`);
  assert.deepEqual(await shifts({ reducedMotion: 'reduce' }), [0, 0]);
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`the sky and the road take the page's colours, also later, with motion ${reducedMotion}`, async () => {
    const { game, shown, find } = await openRunner(
      `${EMPTY} style="--arcade-sky:fuchsia;--arcade-road:nonsense"`,
      { reducedMotion },
    );
    assert.equal((await shown(MAGENTA)).top, 0);
    assert.ok((await find([0x8f, 0x9b, 0xbd])).count > 50_000);
    await game.evaluate(({ style }) => style.setProperty('--arcade-road', 'lime'));
    assert.ok((await shown(LIME)).count > 50_000);
  });
}

test('with nothing to grab there is no grab button, and a finger still steers', async () => {
  const grabButtons = async (attributes) =>
    (await openRunner(attributes, { touch: true })).game.locator('.grab').count();
  assert.deepEqual(
    [await grabButtons('throwing="off"'), await grabButtons('rescue="off"')],
    [1, 1],
  );
  const { page, game } = await openRunner('throwing="off" rescue="off" pad');
  assert.equal(await game.locator('.grab').count(), 0);
  await part(game, 'board').press('Enter');
  const { x, y, width } = await game.locator('.stick').boundingBox();
  await page.mouse.move(x + width / 2, y + 5);
  await page.mouse.down();
  await page.clock.runFor(300);
  assert.ok((await stateOf(game)).player.y < 300);
});

test('a run that was saved by the second release goes on here, and ends as it did there', async () => {
  const old = server.add(
    '/old-runner.js',
    gunzipSync(readFileSync(fromRoot('test/fixtures/second-release/south-park-run.js.gz'))),
  );
  const markup = '<south-park-run seed="kept" speed="4"></south-park-run>';
  const { page } = await open(`<script src="${old}"></script>${markup}`, { path: '/kept.html' });
  const game = page.locator('south-park-run');
  await part(game, 'start').click();
  await page.keyboard.down('ArrowDown');
  await until(async () => (await stateOf(game)).step > 200);
  await page.keyboard.up('ArrowDown');
  await page.keyboard.press('p');
  const saved = await page.evaluate(() => ({ ...localStorage }));
  async function ending() {
    await game.evaluate((element) => element.resume());
    await until(async () => (await stateOf(game)).over);
    return game.evaluate(({ state, recording }) => ({ state, recording }));
  }
  const then = await ending();

  server.add(
    '/kept.html',
    `<!doctype html><script>localStorage.clear();Object.assign(localStorage,${JSON.stringify(saved)})</script>${SCRIPT}${markup}`,
  );
  await page.reload();
  assert.ok((await stateOf(game)).step > 200);
  assert.deepEqual(await ending(), { ...then, state: withLaterFields(then.state) });
  assert.deepEqual(replay(then.recording).state, withLaterFields(then.state));
});
