// What makes one list another than the next. Nothing is set up: a list is what its games have in common.
import { configure } from '../../components/cabinet/attributes.js';
import { nextMidnight } from '../../components/cabinet/calendar.js';
import { freeText } from '../../components/core/option-kinds.js';
import { readOptions } from '../../components/core/options.js';
import type { Rules } from '../../components/core/rules.js';
import { clip } from '../../components/core/text.js';
import { writtenOptions } from '../../components/core/versions.js';
import { LONGEST_BOARD } from '../../components/leaderboard/protocol.js';
import { digest } from './digest.js';
import { counted, refuse } from './refusal.js';

/** Holds the largest board. */
const LONGEST_VALUE = 12_000;

const SETTINGS = ['attempts', 'speed', 'timezone', 'board'];

export interface List {
  id: string;
  game: string;
  board: string;
  /** Its other terms, as the attributes of a game. */
  rules: string;
  daily: boolean;
  /** Each game has a seed of its own. */
  random: boolean;
  attempts: number | null;
  /** Whose midnight ends its days. */
  zone: string;
}

export const rulesOf = (games: readonly Rules[], game: string): Rules =>
  games.find(({ tag }) => tag === game) ??
  refuse(
    'list',
    `There is no game "${clip(game)}". Allowed: ${games.map(({ tag }) => tag).join(', ')}. The server’s --rules adds one.`,
  );

/** Browsers and versions of Node disagree about a zone's name, but not about its past midnights. */
const hoursOf = (zone: string): unknown =>
  zone === 'local' ? zone : [0, 6].map((month) => nextMidnight(zone, Date.UTC(2025, month, 15)));

function checkNames(rules: Rules, given: Readonly<Record<string, unknown>>): void {
  const known = [...Object.keys(rules.options), ...SETTINGS];
  for (const [name, value] of Object.entries(given)) {
    if (!known.includes(name)) {
      refuse('list', `${rules.tag} has no option "${clip(name)}". Allowed: ${known.join(', ')}.`);
    }
    if (`${value}`.length > LONGEST_VALUE) {
      refuse('list', `${name} is too long: the limit is ${counted(LONGEST_VALUE)} characters.`);
    }
  }
}

/** The list of a game with these attributes. Its id is stored, so what goes into it never changes. */
export function listOf(rules: Rules, given: Readonly<Record<string, unknown>>): List {
  checkNames(rules, given);
  const speed = rules.tickTime ? given.speed : undefined;
  const { options, settings, problems } = configure(rules, { ...given, speed });
  const { board } = readOptions<{ board: string }>(
    { board: freeText('', LONGEST_BOARD) },
    given,
    problems,
  );
  // A game with a random seed passes over `attempts`, and so does its list.
  const isRandom = options.seed === 'random';
  const problem = problems.find(({ name }) => name !== 'attempts' || !isRandom);
  if (problem) refuse('list', problem.message);
  if (/\p{Cc}/u.test(board)) refuse('list', 'A board’s name is one line of text.');
  if (options.players === 2) refuse('list', 'A game of two players has no leaderboard or prize.');

  const attempts = isRandom ? null : settings.attempts;
  const daily = options.seed === 'daily';
  const zone = settings.timezone;
  const terms = [
    ...writtenOptions(rules, options),
    ['attempts', attempts],
    ['speed', rules.tickTime ? settings.speed : null],
  ]
    .filter(([, value]) => value !== null)
    .map(([name, value]) => `${name}=${JSON.stringify(`${value}`)}`)
    .sort();
  return {
    id: digest(JSON.stringify([rules.tag, board, terms, daily && hoursOf(zone)]), 16),
    game: rules.tag,
    board,
    rules: [...terms, ...(daily ? [`timezone="${zone}"`] : [])].join(' '),
    daily,
    random: isRandom,
    attempts,
    zone,
  };
}
