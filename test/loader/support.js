import { createGame } from '../../components/engine.js';
import { open } from '../support/page.js';

export const LOADER = '<script src="/arcade-loader.js"></script>';

/** Puts whatever follows it far below the screen. */
export const GAP = '<div style="height:5000px"></div>';

/** The attributes of a 2048 that one move left wins. */
export const PUZZLE = 'position="2 2/# ." goal="4"';

/** The paths of the scripts that were asked for, but for the loader's. */
export const fetched = ({ requests }) =>
  requests
    .map((address) => new URL(address).pathname.slice(1))
    .filter((path) => path.endsWith('.js') && !path.endsWith('arcade-loader.js'));

/** Long enough for the page's observers to report, and for what they ask for to be seen. */
export const settle = (page) =>
  page.evaluate(async () => {
    for (let count = 0; count < 4; count++) await new Promise(requestAnimationFrame);
  });

export async function openSettled(html, options) {
  const opened = await open(html, options);
  await settle(opened.page);
  return opened;
}

export const drawn = (page, selector) =>
  page.locator(`${selector} [part~=frame]`).first().waitFor({ state: 'attached' });

export const allDefined = (page) =>
  page.waitForFunction(() => !document.querySelector(':not(:defined)'));

export async function scrollTo(page, selector) {
  await page.locator(selector).evaluate((element) => element.scrollIntoView());
  await settle(page);
}

/** Keeps a file from arriving until the function that this gives is called. */
export async function hold(page, file) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/${file}`, (route) => released.then(() => route.continue()));
  return release;
}

/** The tag of the page's focused element, and the part or role of what has the focus inside it. */
export const focused = (page) =>
  page.evaluate(() => {
    const { localName, shadowRoot } = document.activeElement;
    const inner = shadowRoot?.activeElement;
    return [localName, inner?.getAttribute('part') ?? inner?.role].join(' ').trim();
  });

export function linkTo(tag, options) {
  const game = createGame(tag, { seed: 'shared', ...options });
  game.input('left');
  return `#arcade=${game.recording}`;
}
