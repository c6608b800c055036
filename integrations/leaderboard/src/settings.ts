// The server's flags. Each is also read from LEADERBOARD_ and its name, such as LEADERBOARD_MAX_LISTS.
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { toggle } from '../../../components/core/option-kinds.js';
import { readInteger, tidy } from '../../../components/core/text.js';
import { USUAL_GRACE } from '../../../components/leaderboard/protocol.js';
import type { NameRules } from '../../referee/names.js';
import { counted } from '../../referee/refusal.js';

export interface Settings extends NameRules {
  port: number;
  host: string;
  database: string;
  origin: string[];
  /** Paths of modules. */
  rules: string[];
  adminToken?: string;
  memberSecret?: string;
  membersOnly: boolean;
  proxies: number;
  clientHeader?: string;
  addressFile?: string;
  grace: number;
  workers: number;
  maxSize: number;
  maxSteps: number;
  maxTime: number;
  maxQueue: number;
  maxLists: number;
  maxClaims: number;
  maxStored: number;
  maxReads: number;
  maxPosts: number;
  logLevel: string;
}

function invalid(cause: string): never {
  throw new InvalidArgumentError(cause);
}

const flag = (usage: string, meaning: string): Option =>
  new Option(`--${usage}`, meaning).env(
    `LEADERBOARD_${usage.split(' ')[0].replaceAll('-', '_').toUpperCase()}`,
  );

export const wholeNumber =
  (low: number, high: number) =>
  (text: string): number => {
    const value = readInteger(tidy(text));
    if (value >= low && value <= high) return value;
    return invalid(`Allowed: a whole number from ${counted(low)} to ${counted(high)}.`);
  };

export const readPort = wholeNumber(0, 65_535);

const count = (usage: string, meaning: string, usual: number, low = 1, high = 1e9): Option =>
  flag(usage, meaning).default(usual).argParser(wholeNumber(low, high));

/** A flag that may be given again, or hold several values. */
const several = (usage: string, meaning: string, split: RegExp, read = tidy): Option =>
  flag(usage, meaning)
    .default([], 'none')
    .argParser((text: string, earlier: string[]) => [
      ...earlier,
      ...tidy(text).split(split).map(tidy).filter(Boolean).map(read),
    ]);

/** An origin from a site's name, or from the address of any of its pages. */
function readOrigin(text: string): string {
  if (text === '*') return text;
  const scheme = /^(localhost|[\d.]+)(:\d|$)/i.test(text) ? 'http://' : 'https://';
  const address = text.includes('://') ? text : scheme + text;
  if (/^https?:\/\/[^*]+$/i.test(address) && URL.canParse(address)) return new URL(address).origin;
  return invalid('Allowed: the address of a site, such as https://my.blog, or * for any.');
}

function readSwitch(text: string): boolean {
  const { read, allowed } = toggle(true);
  return read(tidy(text).toLowerCase(), text) ?? invalid(`Allowed: ${allowed}.`);
}

const readHeader = (text: string): string =>
  /^([\w-]+):?$/.exec(tidy(text))?.[1].toLowerCase() ??
  invalid('Allowed: a header’s name, such as CF-Connecting-IP.');

export const databaseFlag = (): Option =>
  flag('database <address>', 'a SQLite file, or a postgres:// address; or else DATABASE_URL')
    .default('scores.db')
    .argParser((text) => tidy(text) || invalid('It is empty.'));

export const serverFlags = (): Option[] => [
  flag('port <number>', 'the port, or else PORT; 0 picks a free one')
    .default(8787)
    .argParser(readPort),
  flag('host <address>', 'the address to listen on, or * for all')
    .default('127.0.0.1')
    .argParser((text) => tidy(text) || invalid('It is empty.')),
  several('origin <site>', 'a site whose pages may use the server', /[\s,;]+/, readOrigin),
  several(
    'rules <file>',
    'a JavaScript module that exports the rules of a game made with the kit',
    /[,;\n]/,
    (path) => resolve(path),
  ),
  flag('admin-token <secret>', 'turns on the page /admin/').argParser(tidy),
  flag('member-secret <secret>', 'with which your site signs its members’ JWTs').argParser(tidy),
  flag('members-only [on|off]', 'take no guest’s score or claim')
    .default(false, 'off')
    .argParser(readSwitch)
    .preset('on'),
  count('proxies <count>', 'how many of your proxies a request passes through', 0, 0, 10),
  flag('client-header <name>', 'a header in which your proxy names the client').argParser(
    readHeader,
  ),
  count(
    'grace <minutes>',
    'how long after midnight a daily game is still taken',
    USUAL_GRACE,
    0,
    1440,
  ),
  flag('filter <on|off>', 'refuse abusive names').default(true, 'on').argParser(readSwitch),
  several('block-word <word>', 'refuse names that contain this', /[,;\n]/),
  several('allow-word <word>', 'let this word through the filter', /[\s,;]+/),
  count(
    'workers <count>',
    'threads for replays',
    Math.min(4, availableParallelism() - 1) || 1,
    1,
    64,
  ),
  count('max-size <KB>', 'the size of a post', 256, 1, 1100),
  count('max-steps <count>', 'the steps of a game', 500_000),
  count('max-time <ms>', 'the time for a replay', 5000),
  count('max-queue <count>', 'the replays that may wait', 64, 0),
  count('max-lists <count>', 'the lists that a client may begin in a day', 200),
  count('max-claims <count>', 'the codes of one prize that a client may get in a day', 20),
  count('max-stored <KB>', 'what a client may store in a day', 20_000),
  count('max-reads <count>', 'a client’s reads in a minute', 600),
  count('max-posts <count>', 'a client’s posts and other changes in a minute', 300),
  flag('address-file <file>', 'also write the server’s address here, for a health check').argParser(
    tidy,
  ),
  flag('log-level <level>', 'what to log')
    .choices(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info'),
];
