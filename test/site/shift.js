import { allDefined, settle } from '../loader/support.js';

export const PROSE = `<p>${'Some words that a late game must not push down the page. '.repeat(40)}</p>`;

/** The layout shift of a post with that prose, when a script arrives after the reader has seen it. */
export async function shiftWhenLate(page, address, script) {
  const request = new Promise((resolve) => page.route(`**/${script}.js`, resolve));
  await page.goto(address, { waitUntil: 'commit' });
  await page.getByText('Some words').waitFor();
  await settle(page);
  await (await request).continue();
  // A closed game has no Start button.
  await page.locator('[part~=start]:visible, :state(closed)').waitFor();
  await allDefined(page);
  await settle(page);
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
}
