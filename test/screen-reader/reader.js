// A visitor who has real keys and Orca's speech, and nothing else.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, afterEach } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../host-pages/games.js';
import { startServer } from '../support/server.js';
import { home, orcaLog, run, start, stop, writeInHome } from './desktop.js';

/** Orca has finished with a key once its log has been still for so long. */
const QUIET_MS = 250;

const FIREFOX_PREFERENCES = {
  'browser.aboutwelcome.enabled': false,
  'browser.preonboarding.enabled': false,
  'termsofuse.bypassNotification': true,
  'datareporting.policy.dataSubmissionEnabled': false,
  'browser.shell.checkDefaultBrowser': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'accessibility.force_disabled': -1,
};

const BROWSERS = {
  Chromium: (profile, url) =>
    start(
      'chromium',
      ...['--force-renderer-accessibility', '--no-sandbox', '--test-type', '--disable-gpu'],
      ...['--disable-background-networking', '--disable-component-update', '--no-first-run'],
      ...['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
      ...['--window-size=1100,1000', `--user-data-dir=${join(home, profile)}`, url],
    ),
  Firefox(profile, url) {
    const lines = Object.entries(FIREFOX_PREFERENCES).map(
      ([name, value]) => `user_pref("${name}", ${value});\n`,
    );
    writeInHome(`${profile}/user.js`, lines.join(''));
    return start('firefox-esr', '--no-remote', '--profile', join(home, profile), url);
  },
};

export const site = await startServer();
after(() => site.close());

let browser;
afterEach(() => stop(browser));

let heardUpTo = 0;

const spokenIn = (log) =>
  [...log.matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{.*|None)?$/gm)]
    .map(([, words]) => words.trim())
    .join(' | ')
    .replace(/\s+/g, ' ');

/** Waits until Orca has said each of some things and come to rest, and gives all that it said. */
async function hear(key, expected) {
  const news = () => orcaLog().slice(heardUpTo);
  const has = (words) =>
    words.test ? words.test(spokenIn(news())) : spokenIn(news()).includes(words);
  // The assertion below tells what was said instead.
  await until(() => expected.every(has)).catch(() => {});
  let log;
  while (log !== (log = news())) await sleep(QUIET_MS);
  const missing = expected.filter((words) => !has(words));
  heardUpTo += log.length;
  if (process.env.TEST_VERBOSE) console.log(`${key} > ${spokenIn(log)}`);
  assert.deepEqual(missing, [], `After ${key}, Orca said: ${spokenIn(log)}`);
  return spokenIn(log);
}

/** Presses a key, by the name that X gives it, and expects some words or patterns. */
export async function press(key, ...expected) {
  await run('xdotool', 'key', key);
  return hear(key, expected);
}

export async function type(text) {
  await run('xdotool', 'type', '--delay', '60', text);
  return hear(text, []);
}

let pageCount = 0;

/** Opens a post in a browser with a new profile. Orca is then at its top, in browse mode. */
export async function openPost(body, name = 'Chromium') {
  const page = `post-${++pageCount}`;
  const url = site.add(
    `/${page}.html`,
    `<!doctype html><html lang="en"><title>Post</title><main><h1>Today’s post</h1>${body}</main>`,
  );
  browser = BROWSERS[name](page, url);
  // With no window manager, nothing else gives the window the focus.
  await run('xdotool', 'search', '--sync', '--onlyvisible', '--name', 'Post', 'windowfocus');
  await hear('opening', ['Today’s post heading']);
}
