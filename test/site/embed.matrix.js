import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { tags } from '../../scripts/project.js';
import { dist, open, startServer, visit } from '../support/page.js';
import { play } from './play.js';

const other = await startServer();
after(() => other.close());

const embed = (query) => `${other.origin}/embed.html?${query}`;

const SIZES = [
  [280, 280],
  [300, 150],
  [360, 300],
  [420, 420],
  [280, 420],
  [280, 900],
  [420, 540],
  [560, 315],
  [900, 280],
  [1200, 800],
];

/** Whatever scrolls, sticks out of the frame or is too small to play on. */
async function misfits(game) {
  await game.updateComplete;
  const { innerWidth: width, innerHeight: height } = window;
  const { scrollWidth, scrollHeight } = document.documentElement;
  const found = scrollWidth > width || scrollHeight > height ? ['the page scrolls'] : [];
  const box = (part) => game.shadowRoot.querySelector(`[part~=${part}]`).getBoundingClientRect();
  const frame = box('frame');
  if (Math.hypot(frame.width - width, frame.height - height) > 1) found.push('not filled');
  if (box('board').height < Math.min(width, height) / 3)
    found.push(`the board is ${box('board').height} px high`);
  for (const piece of game.shadowRoot.querySelectorAll('[part], button')) {
    const { left, top, right, bottom } = piece.getBoundingClientRect();
    if (left < -1 || top < -1 || right > width + 1 || bottom > height + 1) {
      found.push(`${piece.part.value || piece.ariaLabel} sticks out`);
    }
  }
  return found;
}

for (const tag of tags) {
  for (const [screen, touch] of Object.entries({ touch: true, mouse: false })) {
    test(`${tag} fills an iframe of any shape on a ${screen} screen`, async () => {
      const { page } = await open(`<iframe src="${embed(`game=${tag}`)}"></iframe>`, { touch });
      const game = page.frameLocator('iframe').locator(tag);
      const found = [];
      for (const [width, height] of SIZES) {
        await page.locator('iframe').evaluate((frame, size) => Object.assign(frame, size), {
          width,
          height,
        });
        await page
          .frames()[1]
          .waitForFunction(`innerWidth + 'x' + innerHeight === '${width}x${height}'`);
        await page.frames()[1].evaluate(() => new Promise(requestAnimationFrame));
        found.push(...(await game.evaluate(misfits)).map((what) => `${width}x${height}: ${what}`));
      }
      assert.deepEqual(found, []);
    });
  }

  test(`${tag} plays in a sandbox, with no further request`, async () => {
    const src = embed(`game=${tag}`);
    const { page, errors, requests } = await open(
      `<iframe sandbox="allow-scripts" width="600" height="600" src="${src}"></iframe>`,
    );
    await play(page, page.frameLocator('iframe').locator(tag));
    assert.deepEqual([errors, requests.slice(1)], [[], [src]]);
  });
}

test('it plays from a file, in another language and colours', async () => {
  const file = pathToFileURL(join(dist, 'embed.html'));
  const { page, errors } = await visit(`${file}?game=game-2048&lang=fr_CA&background=fee&radius=4`);
  const frame = page.locator('[part~=frame]');
  assert.deepEqual(
    await frame.evaluate((each) => [each.lang, getComputedStyle(each).backgroundColor]),
    ['fr-CA', 'rgb(255, 238, 238)'],
  );
  await play(page, page.locator('game-2048'));
  assert.deepEqual(errors, []);
});

test('an address is read as editors and social networks leave it', async () => {
  const { page } = await visit(embed('Game=Snake-Game&amp;SIZE=9&sound&fbclid=1&utm_source=a'));
  const options = await page.locator('snake-game').evaluate(({ options }) => options);
  assert.deepEqual([options.size, options.sound], [9, true]);
});

test('an unusable attribute value gives the default and a warning, as in HTML', async () => {
  const { page, messages } = await visit(embed('game=game-2048&size=99'));
  assert.equal(await page.locator('game-2048').evaluate(({ options }) => options.size), 4);
  assert.match(messages[0].text, /size="99" cannot be used/);
});

const REFUSED = {
  '': /names no game.*Allowed: snake-game, game-2048/,
  'game=tetris': /There is no game "tetris"\. Allowed: snake-game/,
  'game=<img src=x>': /There is no game "<img src=x>"/,
  'game=game-2048&walls=wrap': /game-2048 has no setting "walls"\. Allowed: size, seed/,
  'game=snake-game&onclick=alert(1)': /no setting "onclick"/,
  'game=snake-game&style=display:none': /no setting "style"/,
  'game=snake-game&lang=../x': /lang="..\/x" cannot be used/,
  'game=snake-game&accent=bleu': /accent="bleu" cannot be used\. Allowed: a colour/,
  'game=snake-game&board=var(--a,url(x))': /board=.* cannot be used/,
  'game=snake-game&font=a;display:none': /font=.* cannot be used/,
  'game=snake-game&accent=#ff0000': /Write a colour without it/,
};

for (const [query, message] of Object.entries(REFUSED)) {
  test(`"?${query}" says what is wrong`, async () => {
    const { page, errors, requests } = await visit(embed(query));
    assert.match(await page.getByRole('alert').innerText(), message);
    assert.equal(await page.locator('#game').count(), 0);
    assert.deepEqual([errors, requests.length], [[], 1]);
  });
}

test('markup in a value stays text', async () => {
  const friend = '"><img src=x>';
  const { page } = await visit(embed(new URLSearchParams({ game: 'south-park-run', friend })));
  assert.ok((await page.locator('[part~=frame]').textContent()).includes(friend));
  assert.equal(await page.locator('img').count(), 0);
});

test('an embed resumes its own game, and no other embed does', async () => {
  const { page } = await visit(embed('game=game-2048&size=5&theme=dark'));
  const game = page.locator('game-2048');
  await play(page, game);
  const played = await game.evaluate(({ state }) => state.step);
  const stepsAt = async (query) => {
    await page.goto(embed(query));
    return game.evaluate(({ state }) => state.step);
  };
  assert.equal(await stepsAt('game=game-2048&size=5'), 0);
  assert.equal(await stepsAt('game=game-2048&size=5&theme=dark&save-key=second'), 0);
  assert.equal(await stepsAt('theme=dark&size=5&game=game-2048&utm_source=feed'), played);
});
