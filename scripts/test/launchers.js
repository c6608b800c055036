import { chromeLauncher } from '@web/test-runner-chrome';
import { chromeArguments, findChrome, findOnPath } from '../setup/browsers.js';
import { fail } from '../setup/run.js';
import { WebKitLauncher } from './webkit-launcher.js';

/** Keeps Firefox from calling home, and lets a headless window hold focus. */
const FIREFOX_PREFERENCES = {
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.remote.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'focusmanager.testmode': true,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

/** In Firefox, Puppeteer has no "Space" and takes "Enter" for the one on the number pad. */
const FIREFOX_KEYS = { Space: ' ', Enter: '\uE006' };

async function createFirefoxPage({ context }) {
  const page = await context.newPage();
  for (const method of ['down', 'up', 'press']) {
    const send = page.keyboard[method].bind(page.keyboard);
    page.keyboard[method] = (key) => send(FIREFOX_KEYS[key] ?? key);
  }
  return page;
}

function firefox() {
  const executablePath =
    findOnPath('firefox-esr', 'firefox') ?? fail('Firefox is needed: apt-get install firefox-esr');
  const launcher = chromeLauncher({
    createPage: createFirefoxPage,
    launchOptions: {
      browser: 'firefox',
      executablePath,
      args: [],
      extraPrefsFirefox: FIREFOX_PREFERENCES,
    },
  });
  return Object.assign(launcher, { name: 'Firefox' });
}

export const launchers = {
  chromium: () =>
    chromeLauncher({ launchOptions: { executablePath: findChrome(), args: chromeArguments } }),
  firefox,
  webkit: () => new WebKitLauncher(),
};
