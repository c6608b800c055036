// No label, button or card lies over a board: in any game, any page of the gallery and any state.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../scripts/project.js';
import { overBoard, spills } from '../host-pages/checks.js';
import { SCRIPT, statusOf } from '../host-pages/games.js';
import { tour } from '../host-pages/tour.js';
import { serveExample } from '../kit/minesweeper.js';
import { open, server, visit } from '../support/page.js';
import './built.js';
import { GALLERY } from './gallery.js';

await serveExample(server);

const PHONE = { touch: true, reducedMotion: 'reduce' };

/** The newspaper's games go by the date, and on this one all are open. */
const IN_SPRING = { ...PHONE, beforeLoad: (page) => page.clock.setSystemTime('2027-03-24T12:00') };

/** With all that can put a label on the frame, and a prize whose button stays. */
const PRIZE = 'win-text="Code TEA10"';
const GAMES = {
  'game-2048': `goal="16" moves="90" ${PRIZE}`,
  'threes-1536': `goal="12" moves="90" ${PRIZE}`,
  'snake-game': `goal="4" size="8" time="600" ${PRIZE}`,
  'south-park-run': 'time="600"',
  'minesweeper-game': 'time="600"',
};
const FRAMES = [
  'without="header toolbar" style="width:220px"',
  'without="toolbar" style="width:300px"',
  'without="header" style="width:260px"',
];

/** A prize may cover a won board that would otherwise be tiny. No cell is in play then. */
async function assertClear({ page, errors }, selector, prizeMayCover) {
  const game = page.locator(selector).locator('visible=true').first();
  const found = [];
  await tour(game, async (state) => {
    const excused = prizeMayCover && (await statusOf(game)) === 'won';
    const things = [...(excused ? [] : await overBoard(game)), ...(await spills(game))];
    found.push(...things.map((thing) => `${state}: ${thing}`));
  });
  assert.deepEqual([found, errors], [[], []]);
}

for (const [tag, attributes] of Object.entries(GAMES)) {
  for (const frame of FRAMES) {
    test(`nothing lies over the board of <${tag} ${frame}>`, async () => {
      const html = `${SCRIPT}<script src="/minesweeper.js"></script><${tag} ${attributes} ${frame}>`;
      const opened = await open(html, PHONE);
      await assertClear(opened, tag, true);
    });
  }
}

for (const file of readdirSync(fromRoot('demo/gallery')).filter((name) =>
  /(?<!index)\.html$/.test(name),
)) {
  test(`nothing lies over the board of the gallery's ${file}`, async () => {
    const opened = await visit(GALLERY + file, file === 'lantern.html' ? IN_SPRING : PHONE);
    await assertClear(opened, `${Object.keys(GAMES)}`, file === 'coffee.html');
  });
}

test(`nothing lies over the board of the second game in the gallery's kibble.html`, async () => {
  const opened = await visit(`${GALLERY}kibble.html`, PHONE);
  await opened.page.locator('snake-game').scrollIntoViewIfNeeded();
  await assertClear(opened, 'snake-game', false);
});

for (const selector of ['#deal threes-1536', 'snake-game']) {
  test(`nothing lies over the board of ${selector} in the gallery's lantern.html`, async () => {
    const opened = await visit(`${GALLERY}lantern.html`, IN_SPRING);
    await opened.page.locator(selector).scrollIntoViewIfNeeded();
    await assertClear(opened, selector, false);
  });
}
