import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, pointOf } from '../support/page.js';

async function openRunner(attributes, options) {
  const visit = await open(
    `<script src="/south-park-run.js"></script><south-park-run ${attributes}></south-park-run>`,
    options,
  );
  const game = visit.page.locator('south-park-run');
  return {
    ...visit,
    game,
    state: () => game.evaluate((element) => element.state),
    /** Waits until a function of the state, run in the page, is true. */
    until: (check, value) =>
      visit.page.waitForFunction(
        `(${check})(document.querySelector('south-park-run').state, ${JSON.stringify(value)})`,
        null,
        { timeout: 90_000 },
      ),
  };
}

const guestInReach = ({ guests, player }) =>
  guests.some(({ x, y }) => x > player.x && x < player.x + 46 && player.y - y < 30);

test('real keys run to an ending, and Try again starts afresh in the same page', async () => {
  const { page, game, state, until, errors, requests } = await openRunner(
    'seed="1" speed="4" friend="<i>Bo</i>"',
  );
  await game.getByText('Carry <i>Bo</i> to safety').waitFor();
  await game.locator('[part~=start]').click();
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('KeyS');
  await until(({ player }) => player.x < 400 && player.y > 380);
  await until(({ over }) => over);
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.up('KeyS');

  const { status, ending } = await state();
  assert.equal(status, 'lost');
  assert.equal(
    await game.locator('.headline').textContent(),
    { hp: 'Flattened!', friend: 'The cows got <i>Bo</i>!' }[ending],
  );
  assert.equal(await game.locator('i').count(), 0);

  await game.evaluate((element) => (element.speed = 0.5));
  const loaded = requests.length;
  await game.getByRole('button', { name: 'Try again' }).click();
  await until(({ over, ending, yardsLeft }) => !over && !ending && yardsLeft > 60);
  await page.keyboard.down('ArrowUp');
  await until(({ status, player }) => status === 'playing' && player.y === 220);
  assert.equal(requests.length, loaded);
  assert.deepEqual(errors, []);
});

test('Space grabs a guest and throws it', async () => {
  const { page, game, until } = await openRunner('seed="1" speed="0.25"');
  await game.locator('[part~=start]').click();
  await page.keyboard.down('ArrowUp');
  await until(guestInReach);
  await page.keyboard.press('Space');
  await until(({ player }) => player.carrying === 'guest');
  await page.keyboard.press('Space');
  await until(({ score, yardsLeft }) => score === (70 - yardsLeft) * 10 + 50);
});

for (const [way, viewport] of Object.entries({
  upright: { width: 360, height: 740 },
  'on its side': { width: 740, height: 360 },
})) {
  test(`on a phone ${way}, one thumb steers while the other grabs`, async () => {
    const { page, game, touch, state, until, errors } = await openRunner('seed="1" speed="0.25"', {
      touch: true,
      viewport,
    });
    await touch.tap(game.locator('[part~=start]'));
    await game.locator('.stick').waitFor();
    const stick = await pointOf(game.locator('.stick'));
    const grab = await pointOf(game.locator('.grab'));
    assert.ok(stick.x < viewport.width / 3 && grab.x > (viewport.width * 2) / 3);

    await touch.down(stick, 1);
    await touch.move({ x: stick.x, y: stick.y - 40 }, 1);
    await until(guestInReach);
    await touch.tap(grab, 2);
    await game.getByRole('button', { name: 'Throw' }).waitFor();

    await touch.move({ x: stick.x - 30, y: stick.y + 30 }, 1);
    await until(({ player }) => player.x < 420 && player.y > 250);
    assert.equal((await state()).player.carrying, 'guest');

    await touch.up(1);
    const released = await state();
    await until(({ step }, since) => step > since + 10, released.step);
    assert.equal((await state()).player.y, released.player.y);
    assert.equal(await page.evaluate(() => scrollY), 0);
    assert.deepEqual(errors, []);
  });

  test(`on a phone ${way}, the three tips leave the player in view`, async () => {
    const { game } = await openRunner('', { touch: true, viewport });
    await game.locator('[part~=start]').waitFor();
    assert.equal(await game.locator('.tips p:visible').count(), 3);
    const board = await game.locator('[part~=board]').boundingBox();
    const card = await game.locator('[part~=message]').boundingBox();
    assert.ok(card.y > board.y + board.height * 0.65, 'the card starts below the player’s waist');
    assert.ok(card.x + card.width <= viewport.width && card.y + card.height <= viewport.height);
  });
}

test('the canvas has a pixel for each of the screen’s', async () => {
  const { page, game } = await openRunner('', { deviceScaleFactor: 2 });
  const canvas = await game.locator('[part~=board] canvas').elementHandle();
  const isSharp = ({ width, clientWidth }) => Math.abs(width - clientWidth * 2) <= 2;
  await page.waitForFunction(isSharp, canvas);
  await page.setViewportSize({ width: 500, height: 800 });
  await page.waitForFunction(isSharp, canvas);
  assert.ok(await canvas.evaluate(({ width }) => width < 1000));
});

for (const [reducedMotion, moves] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with motion set to ${reducedMotion}, the skyline ${moves ? 'moves' : 'is still'}`, async () => {
    const { game, until } = await openRunner('seed="1"', { reducedMotion });
    const skyline = () =>
      game
        .locator('[part~=board] canvas')
        .evaluate((canvas) => canvas.getContext('2d').getImageData(0, 90, 800, 1).data.join());
    await game.locator('[part~=start]').click();
    await until(({ step }) => step > 60);
    const before = await skyline();
    await until(({ step }, since) => step > since, 100);
    assert.equal((await skyline()) !== before, moves);
  });
}

test('the start card names the keys at any width, where there is no pad', async () => {
  for (const width of [280, 420, 650, 900]) {
    const { game } = await openRunner(`style="width:${width}px"`);
    assert.ok(await game.locator('[part~=message]').getByText('WASD').isVisible(), `${width} px`);
  }
});

for (const [lang, dir, direction] of [
  ['ar', 'ltr', 'rtl'],
  ['en', 'rtl', 'ltr'],
]) {
  test(`prompts in "${lang}" run ${direction} on a page that runs ${dir}`, async () => {
    const { page } = await open(
      `<!doctype html><html lang="${lang}" dir="${dir}"><script>
        window.directions = new Set();
        const { fillText } = OffscreenCanvasRenderingContext2D.prototype;
        OffscreenCanvasRenderingContext2D.prototype.fillText = function (...given) {
          directions.add(this.direction);
          fillText.apply(this, given);
        };
      </script><script src="/locales/ar.js"></script><script src="/south-park-run.js"></script>
      <south-park-run seed="1" speed="4" autoplay></south-park-run>`,
    );
    await page.waitForFunction('directions.size');
    assert.deepEqual(await page.evaluate('[...directions]'), [direction]);
  });
}
