import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, server, visit } from '../support/page.js';
import {
  allGames,
  assertPlays,
  frames,
  markup,
  part,
  refitted,
  SCRIPT,
  TAGS,
  until,
} from './games.js';
import { assertFillsBox, spills } from './checks.js';

test('a game follows a greatest or least height inside padding, and grows when it is lifted', async () => {
  const { page } = await open(`${SCRIPT}<game-2048></game-2048>`);
  const game = page.locator('game-2048');
  const heights = async () =>
    [await game.boundingBox(), await part(game, 'frame').boundingBox()].map(({ height }) =>
      Math.round(height),
    );
  const [natural] = await heights();
  for (const [css, expected] of [
    ['padding:30px;max-height:300px', [360, 300]],
    ['padding:30px;max-height:400px', [460, 400]],
    ['', [natural, natural]],
    ['width:160px;min-height:400px', [400, 400]],
  ]) {
    await game.evaluate((element, text) => (element.style.cssText = text), css);
    await until(async () => `${await heights()}` === `${expected}`, css);
  }
});

test('a game has the same size on a page with no doctype, with a height of its own or none', async () => {
  const styles = ['', 'height:640px', 'height:300px', 'max-height:300px', 'width:160px'];
  const boxes = styles.map((css) => allGames(`style="${css}"`)).join('');
  for (const body of [SCRIPT + boxes, `${SCRIPT}<div style="display:flex">${allGames()}</div>`]) {
    const sizes = async ({ page }) => {
      await frames(page);
      return page.$$eval(TAGS.join(), (games) =>
        games
          .flatMap((game) => [game, game.shadowRoot.querySelector('[part~=frame]')])
          .map((box) => Math.round(box.getBoundingClientRect().height)),
      );
    };
    const screen = { viewport: { width: 1000, height: 3000 } };
    const expected = await sizes(await open(body, screen));
    assert.deepEqual(
      await sizes(await visit(server.add('/old.html', body), screen)),
      expected,
      body,
    );
  }
});

test('two players fit a phone on its side, and the phone when it is turned upright', async () => {
  const { page, errors } = await open(`${SCRIPT}<snake-game players="2" dir="rtl"></snake-game>`, {
    touch: true,
    viewport: { width: 844, height: 340 },
  });
  const game = page.locator('snake-game');
  for (const viewport of [
    { width: 844, height: 340 },
    { width: 340, height: 844 },
  ]) {
    await page.setViewportSize(viewport);
    await frames(page, 4);
    assert.deepEqual(await spills(game), []);
    await assertFillsBox(game);
  }
  assert.equal((await part(game, 'restart').boundingBox()).width, 44);
  assert.deepEqual(errors, []);
});

for (const tag of TAGS) {
  test(`${tag} follows CSS width and height`, async () => {
    const { page } = await open(SCRIPT + markup(tag), { viewport: { width: 1200, height: 1200 } });
    const game = page.locator(tag);
    for (const style of [{ width: 300 }, { width: 1000 }, { width: 700, height: 400 }]) {
      const css = Object.entries(style).map(([name, px]) => `${name}:${px}px`);
      await game.evaluate((element, text) => (element.style.cssText = text), css.join(';'));
      await refitted(page);
      const box = await part(game, 'frame').boundingBox();
      assert.deepEqual({ ...box, ...style }, box);
      assert.deepEqual(await spills(game), []);
    }
  });

  test(`${tag} looks the same under loud page styles, and Left still moves left`, async () => {
    const loud = `<style>
      html { font-size: 10px }
      body, body * {
        font: italic small-caps 900 31px/3 serif !important; color: red !important;
        letter-spacing: 4px; word-spacing: 9px; text-transform: uppercase; text-align: right;
        text-indent: 30px; text-shadow: 2px 2px blue; white-space: pre; word-break: break-all;
        -webkit-text-stroke: 1px green; cursor: wait; fill: red; stroke: blue; list-style: square;
      }
      div, p, button, svg, canvas { padding: 9px !important; border: 3px solid !important }
    </style>`;
    const game = markup(tag, 'style="position:absolute;left:0;top:0"');
    const plain = await open(SCRIPT + game);
    const styled = await open(`${SCRIPT}${loud}<main dir="rtl">${game}</main>`);
    const picture = async ({ page }) => {
      await frames(page, 6);
      return page.locator(tag).screenshot();
    };
    await until(async () => (await picture(plain)).equals(await picture(styled)), 'equal pictures');
    await assertPlays(styled.page.locator(tag));
  });
}

for (const [tag, tile, side] of [
  ['game-2048', 131072, 16],
  ['threes-1536', 786432, 8],
]) {
  test(`${tag} shows ${tile} whole where it fits, and abbreviated where not`, async () => {
    const board = (cells) => `${tile}${' .'.repeat(cells - 1)}/`.repeat(cells);
    const { page } = await open(
      `${SCRIPT}<${tag} style="width:280px" position="${board(4)}"></${tag}>`,
    );
    const game = page.locator(tag);
    const label = game.locator('.tile').first();
    await frames(page);
    assert.equal(await label.textContent(), `${tile}`);
    assert.deepEqual(await spills(game), []);
    await game.evaluate((element, position) => (element.position = position), board(side));
    await until(async () => (await label.textContent()) === `${Math.floor(tile / 1000)}K`);
    assert.deepEqual(await spills(game), []);
  });
}

test('a header that outgrows a narrow frame shows its figures whole, in the same box', async () => {
  const { page } = await open(
    `${SCRIPT}<threes-1536 seed="s114" style="width:280px"></threes-1536>`,
  );
  const game = page.locator('threes-1536');
  await frames(page);
  const box = await game.boundingBox();
  await game.evaluate((element) => (element.position = '786432 . . ./'.repeat(4)));
  await until(async () => (await game.locator('.next .card').count()) === 3, 'a bonus card');
  await frames(page);
  assert.deepEqual(await spills(game), []);
  const { width, height } = await game.boundingBox();
  assert.equal(width, box.width);
  assert.ok(Math.abs(height - box.height) < 1.5);
});

test('the lesser buttons fold into a menu on a narrow frame', async () => {
  const { page } = await open(SCRIPT + markup('game-2048', 'style="width:300px"'));
  assert.equal(await page.getByRole('button', { name: 'Best scores' }).count(), 0);
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('button', { name: 'Best scores' }).click();
  await page.getByText('No scores yet.').waitFor();
});

test('the games keep their natural width in flex rows, grids and table cells', async () => {
  const { page } = await open(
    `${SCRIPT}<div style="display:flex;flex-wrap:wrap">${allGames()}</div>
    <div style="display:grid;justify-content:center">${allGames()}</div>
    <table><tr><td>${allGames()}</table>`,
  );
  const widths = await page.$$eval(TAGS.join(), (games) => games.map((game) => game.offsetWidth));
  assert.deepEqual(widths, Array(3).fill([420, 420, 420, 900]).flat());
});
