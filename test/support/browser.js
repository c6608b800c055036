import { chromium } from 'playwright-core';
import { chromeArguments, findChrome } from '../../scripts/setup/browsers.js';
import { touchScreen } from './touch.js';

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1000, height: 800 };

export function launchBrowser() {
  return chromium.launch({ executablePath: findChrome(), args: chromeArguments });
}

/**
 * Opens an address and records what the page does. Other options go to Playwright's
 * `newContext()`; `context` opens a second tab in an earlier one instead.
 */
export async function visitIn(browser, url, { touch, context, beforeLoad, ...options } = {}) {
  context ??= await browser.newContext({
    ...(touch ? { hasTouch: true, isMobile: true, viewport: PHONE } : { viewport: DESKTOP }),
    ...options,
  });
  const page = await context.newPage();
  const visit = { page, context, url, errors: [], messages: [], requests: [] };
  page.on('pageerror', (error) => visit.errors.push(error.message));
  page.on('console', (entry) => visit.messages.push({ type: entry.type(), text: entry.text() }));
  page.on('request', (request) => visit.requests.push(request.url()));
  if (touch) visit.touch = await touchScreen(page);
  await beforeLoad?.(page);
  await page.goto(url);
  // A game in a reserved box may be drawn after the load event.
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll('*')].map((element) => element.updateComplete)),
  );
  return visit;
}
