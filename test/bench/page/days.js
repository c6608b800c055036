import { yearOfRows } from '../../site/sheets.js';
import { medians, onPage, rounded } from './harness.js';

const SCRIPTS = {
  'its own scripts': ['game-2048', 'arcade-levels'],
  'the loader': ['arcade-loader'],
};

const DAY_MS = 86_400_000;

/** Notes the first frame in which the last level has its tiles. */
const WATCH = `<script>(function look() {
  const game = document.querySelector('arcade-levels').lastElementChild;
  if (game.assignedSlot && game.shadowRoot?.querySelector('.tile')) window.shownAt = performance.now();
  else requestAnimationFrame(look);
})()</script>`;

/** Its last level is today's. */
function packOf(count) {
  const levels = yearOfRows(count).map(([, board], day) => {
    const date = new Date(Date.now() - (count - 1 - day) * DAY_MS).toISOString().slice(0, 10);
    return `<game-2048 series="Bench" date="${date}" position="${board}" spawn="off" goal="16"></game-2048>`;
  });
  return `<arcade-levels>${levels.join('')}</arcade-levels>`;
}

const openingOf = (names, count) =>
  onPage('', async ({ page, add }) => {
    const scripts = names.map((name) => `<script src="/${name}.js" defer></script>`).join('');
    await page.goto(add('/days.html', `<!doctype html>${scripts}${packOf(count)}${WATCH}`));
    return (await page.waitForFunction('window.shownAt')).jsonValue();
  });

export async function days() {
  const rows = {};
  for (const [route, names] of Object.entries(SCRIPTS)) {
    const [dozen, year] = await medians([12, 365], (count) => openingOf(names, count), 15);
    rows[route] = {
      '12 days, ms': rounded(dozen),
      '365 days, ms': rounded(year),
      ratio: rounded(year / dozen),
    };
  }
  return rows;
}
