import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../support/page.js';
import { photograph } from '../support/pixels.js';
import { allGames, markup, part, SCRIPT, TAGS, until } from './games.js';

const schemes = (page) =>
  page.$$eval('[part~=frame]', (all) => all.map((frame) => getComputedStyle(frame).colorScheme));

const untilTheme = (page, theme) =>
  until(async () => (await schemes(page)).every((scheme) => scheme.includes(theme)), theme);

const CASES = [
  ['a dark background', 'body { background: #111 }', 'light', 'dark'],
  ['a light background on a dark system', 'body { background: #fff }', 'dark', 'light'],
  [
    'the nearest background',
    'body { background: #000 } main { background: ivory }',
    'dark',
    'light',
  ],
  ['an opaque background', 'body { background: #000 } main { background: #fff3 }', 'light', 'dark'],
  ['a modern colour', 'body { background: oklch(0.2 0.1 250) }', 'light', 'dark'],
  ['color-scheme', 'html { color-scheme: dark }', 'light', 'dark'],
  ['the system', '', 'dark', 'dark'],
];

for (const [name, css, colorScheme, theme] of CASES) {
  test(`theme="auto" goes by ${name}`, async () => {
    const html = `<style>${css}</style>${SCRIPT}<main>${allGames()}</main>`;
    const { page } = await open(html, { colorScheme });
    assert.deepEqual(await schemes(page), Array(TAGS.length).fill(`${theme} only`));
  });
}

test('theme="auto" follows each way in which sites switch', async () => {
  const { page } = await open(
    `<style>
      .night body, body:has(:checked) { background: #111 }
      .slow { transition: background 0.1s; background: #fff }
      .night .slow { background: #111 }
    </style>${SCRIPT}<input type="checkbox"><main>${markup('game-2048')}</main>`,
  );
  const toggleClass = () => page.evaluate(() => document.documentElement.classList.toggle('night'));
  const switches = [
    (dark) => page.emulateMedia({ colorScheme: dark ? 'dark' : 'light' }),
    toggleClass,
    () => page.click('input'),
    (dark) => page.addStyleTag({ content: `html { background: ${dark ? '#000' : '#fff'} }` }),
    () => page.$eval('main', (main) => (main.className = 'slow')).then(toggleClass),
  ];
  for (const flip of switches) {
    await flip(true);
    await untilTheme(page, 'dark');
    await flip(false);
    await untilTheme(page, 'light');
  }
});

test('theme="auto" sees the background of a component that a game is moved into', async () => {
  const { page } = await open(SCRIPT + markup('game-2048'));
  await page.$eval('game-2048', (game) => {
    const card = document.body.appendChild(document.createElement('div'));
    const root = card.attachShadow({ mode: 'open' });
    queueMicrotask(() => (root.innerHTML = '<div style="background:#111"><slot></slot></div>'));
    card.append(game);
  });
  await untilTheme(page, 'dark');
});

test('the theme attribute, custom properties and parts outrank the page', async () => {
  const { page } = await open(
    `<style>
      body { --arcade-accent: rgb(1, 2, 3); --arcade-radius: 5px; --arcade-font: serif }
      ::part(score) { color: rgb(4, 5, 6) }
    </style>${SCRIPT}${allGames('theme="dark"')}`,
  );
  await untilTheme(page, 'dark');
  for (const tag of TAGS) {
    const style = (name, property) =>
      part(page.locator(tag), name).evaluate((node, key) => getComputedStyle(node)[key], property);
    assert.equal(await style('start', 'backgroundColor'), 'rgb(1, 2, 3)');
    assert.equal(await style('frame', 'borderRadius'), '5px');
    assert.equal(await style('frame', 'fontFamily'), 'serif');
    assert.equal(await style('score', 'color'), 'rgb(4, 5, 6)');
  }
});

for (const colorScheme of ['light', 'dark']) {
  test(`any one colour of the frame, set alone, leaves its text readable in ${colorScheme}`, async () => {
    const { page } = await open(`${SCRIPT}<game-2048 seed="a"></game-2048>`, { colorScheme });
    const game = page.locator('game-2048');
    const texts = [
      game.locator('.title span'),
      game.locator('[part~=score] span'),
      game.getByText('Start', { exact: true }),
    ];
    for (const name of ['background', 'text', 'accent', 'accent-text']) {
      for (const colour of ['#ffe0f0', 'navy']) {
        await game.evaluate(
          (element, css) => (element.style.cssText = css),
          `--arcade-${name}:${colour}`,
        );
        const photo = await photograph(page);
        for (const text of texts) {
          const ratio = photo.contrastIn(await text.boundingBox());
          assert.ok(ratio >= 4.5, `${name}: ${colour} gives ${await text.innerText()} ${ratio}`);
        }
      }
    }
  });

  test(`a transparent background keeps the ${colorScheme} theme's kind of text`, async () => {
    const { page } = await open(
      `${SCRIPT}<meta name="color-scheme" content="light dark">
      <game-2048 style="--arcade-background:transparent"></game-2048>`,
      { colorScheme },
    );
    const box = await page.locator('.title span').boundingBox();
    assert.ok((await photograph(page)).contrastIn(box) >= 7);
  });
}
