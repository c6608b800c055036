import { chromium } from 'playwright-core';
import { chromeArguments, findChrome } from '../../scripts/setup/browsers.js';
import { touchScreen } from './touch.js';

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1000, height: 800 };

const DISABLED_FEATURES = [
  // A whole Chrome draws these as further pages in each window, for a third of the tests' time.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // The flag replaces Playwright's own, so these repeat what it has for pages and the network.
  'AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,HttpsUpgrades',
  'PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
  'AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
];

export function launchBrowser() {
  const args = [...chromeArguments, `--disable-features=${DISABLED_FEATURES}`];
  return chromium.launch({ executablePath: findChrome(), args });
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
