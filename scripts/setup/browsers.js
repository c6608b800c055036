import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, run } from './run.js';

export const isRoot = process.getuid?.() === 0;

/** The shells come first: they build no window for each page, which makes the tests quicker. */
const CHROME_NAMES = [
  'chromium-headless-shell',
  'chrome-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/** Installers on macOS and Windows do not put the browser on PATH. */
const CHROME_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export const chromeArguments = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Chromium refuses to start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChrome() {
  return process.env.CHROME_PATH || findOnPath(...CHROME_NAMES) || CHROME_PLACES.find(existsSync);
}

function system() {
  if (!existsSync('/etc/os-release')) return process.platform;
  return /^ID="?(\w+)/m.exec(readFileSync('/etc/os-release', 'utf8'))?.[1];
}

const INSTALL_COMMANDS = {
  debian: 'sudo apt-get update && sudo apt-get install -y chromium-headless-shell',
  ubuntu: 'sudo snap install chromium',
  fedora: 'sudo dnf install -y chromium',
  arch: 'sudo pacman -S chromium',
  alpine: 'sudo apk add chromium',
  darwin: 'brew install --cask google-chrome',
  win32: 'winget install Google.Chrome',
};

function installDebianChromium() {
  console.error("No Chrome or Chromium found. Installing Debian's chromium-headless-shell.");
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], env);
  run(
    'apt-get',
    ['install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell'],
    env,
  );
}

export function ensureChrome() {
  if (!findChrome() && isRoot && system() === 'debian') installDebianChromium();
  const chrome = findChrome();
  if (!chrome) {
    const command = INSTALL_COMMANDS[system()] ?? INSTALL_COMMANDS.debian;
    fail(`The tests need Chrome or Chromium. Set CHROME_PATH, or install it:\n\n  ${command}\n`);
  }
  if (!existsSync(chrome)) fail(`CHROME_PATH is "${chrome}", but there is no such file.`);
}
