// A game suits the screen that it is on, and what its visitor plays it with.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { textOf } from '../challenges/support.js';
import { open } from '../support/page.js';
import {
  atRest,
  button,
  frames,
  markup,
  part,
  SCRIPT,
  stateOf,
  TAGS,
  until,
  untilStatus,
} from './games.js';

const LEVELS = '<script src="/arcade-levels.js"></script>';
const SIDEWAYS = { width: 740, height: 340 };

for (const touch of [false, true]) {
  test(`before Start, the runner's scene is as wide as in play, on a ${touch ? 'phone' : 'desktop'}`, async () => {
    const { page } = await open(SCRIPT + markup('south-park-run'), { touch });
    const game = page.locator('south-park-run');
    const width = async () => {
      await frames(page);
      await until(() =>
        game.evaluate(({ shadowRoot }) => !shadowRoot.querySelector('.board').getAnimations()[0]),
      );
      return (await part(game, 'board').locator('canvas').boundingBox()).width;
    };
    const before = await width();
    await part(game, 'start').click();
    assert.equal(before, await width());
  });
}

test('the parts of the score of Threes add up, however many kinds of card there are', async () => {
  const { page } = await open(
    `${SCRIPT}<threes-1536 position="3 6 12 24/48 96 192 384/3 6 1 2/. . . ."></threes-1536>`,
  );
  const game = page.locator('threes-1536');
  await game.evaluate((element) => (element.start(), element.end()));
  await atRest(game);
  const parts = (await textOf(game.locator('.tally'))).replaceAll(',', '').match(/(?<=\+)\d+/g);
  assert.equal(parts.length, 6);
  assert.equal(
    parts.reduce((sum, each) => sum + +each, 0),
    (await stateOf(game)).score,
  );
});

test('the help for two players gives the rule by which one wins', async () => {
  const { page } = await open(`${SCRIPT}<snake-game players="2"></snake-game>`);
  await part(page, 'board').press('?');
  assert.match(await page.getByRole('dialog').innerText(), /The first to crash loses/);
});

for (const tag of TAGS) {
  test(`the help of ${tag} tells a finger of no keys, and a keyboard of its own`, async () => {
    const { page, touch } = await open(SCRIPT + markup(tag), { touch: true });
    const help = page.getByRole('dialog');
    await touch.tap(button(page, 'More'));
    await touch.tap(button(page, 'How to play').last());
    await help.getByText(/Swipe|Drag/).waitFor();
    assert.doesNotMatch(await help.innerText(), /WASD|keys|click|Space/);
    assert.ok((await help.locator('kbd svg').count()) > 2);
    await page.keyboard.press('Escape');
    for (const key of ['Tab', '?']) await page.keyboard.press(key);
    await help.getByText('WASD').waitFor();
  });
}

test('a game that is resumed after the phone was turned is all in view', async () => {
  const text = '<p style="height: 300px">Text</p>';
  const { page, touch } = await open(SCRIPT + text + markup('south-park-run') + text.repeat(4), {
    touch: true,
  });
  const game = page.locator('south-park-run');
  await touch.tap(part(game, 'start'));
  await page.setViewportSize(SIDEWAYS);
  await game.evaluate((element) => element.pause());
  await frames(page, 4);
  await page.evaluate(() => scrollTo(0, 150));
  await part(game, 'message')
    .getByRole('button')
    .evaluate((resume) => (resume.focus({ preventScroll: true }), resume.click()));
  await untilStatus(game, 'playing');
  const { y, height } = await game.boundingBox();
  assert.ok(y >= -1 && y + height <= SIDEWAYS.height + 1, `${y} to ${y + height}`);
});

test('autofocus gives a game the keys and does not scroll the page’s message away', async () => {
  const { page } = await open(
    `${SCRIPT}<h1 style="height: 250px">Not found</h1>${markup('snake-game', 'autofocus')}`,
    { viewport: SIDEWAYS },
  );
  await until(() => page.evaluate(() => document.activeElement.localName === 'snake-game'));
  await frames(page);
  assert.equal(await page.evaluate('scrollY'), 0);

  // The key that starts it brings it into view.
  await page.keyboard.press('ArrowUp');
  await frames(page, 3);
  const game = page.locator('snake-game');
  const { y, height } = await game.boundingBox();
  assert.ok(y >= -1 && y + height <= SIDEWAYS.height + 1, `${y} to ${y + height}`);
  assert.equal((await stateOf(game)).status, 'playing');
});

test('a game or a pack in a flex or grid item fits a phone, and keeps its width on a desktop', async () => {
  const things = [
    ...TAGS.map((tag) => markup(tag)),
    `<arcade-levels>${markup('game-2048')}</arcade-levels>`,
  ];
  const html = ['flex', 'grid'].flatMap((display) =>
    things.map((thing) => `<section style="display: ${display}"><div>${thing}</div></section>`),
  );
  const { page } = await open(SCRIPT + LEVELS + html.join(''));
  const widths = () =>
    page
      .locator('section > div > *')
      .evaluateAll((all) => all.map(({ offsetWidth }) => offsetWidth));
  assert.deepEqual(await widths(), Array(2).fill([420, 420, 420, 900, 420]).flat());
  await page.setViewportSize({ width: 360, height: 740 });
  assert.deepEqual(await widths(), Array(10).fill(344));
});
