// `arcade-elements/kit/contract`: tests of what saves, replays and leaderboards need of any rules.
import { configure } from '../cabinet/attributes.js';
import type { Game } from '../core/game.js';
import type { Option } from '../core/options.js';
import type { Rules } from '../core/rules.js';
import { fail } from '../core/text.js';
import { readWrittenOptions } from '../core/versions.js';
import { isDefined } from './recognise.js';
import type { AnyRules } from './rule-types.js';
import { callsFor, copyOf, deal, type Attributes } from './trial-game.js';
import {
  hintsFairly,
  refusesCleanly,
  replaysAlike,
  survivesSaves,
  undoes,
  type Trial,
} from './trials.js';
import { difference, faultOf } from './world-faults.js';

export interface ContractSettings {
  /** Sets of attributes to play under, besides the defaults. */
  options?: readonly Attributes[];
  /** Games for each set: 12. */
  games?: number;
  /** The most steps of each game: 200. */
  steps?: number;
}

/** Says which game a fault was found in. */
function naming<T>(place: () => string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${(cause as Error).message}\nFound ${place()}.`, { cause });
  }
}

function runTrial(
  rules: Rules,
  trial: Trial,
  { options = [], games = 12, steps = 200 }: ContractSettings,
): void {
  let played = 0;
  for (const attributes of [{}, ...options]) {
    for (let seed = 1; seed <= games; seed++) {
      const given = { seed, ...attributes };
      let game: Game | undefined;
      const place = (): string => `with ${JSON.stringify(given)}, at step ${game?.world.step ?? 0}`;
      naming(place, () => {
        game = deal(rules, given);
        const { play, finish } = trial(game, () => deal(rules, given));
        for (const call of callsFor(game, steps, seed % 2 === 0)) play(call);
        finish?.();
        played += game.run.log.length;
      });
    }
  }
  if (!played) fail('act took no action in any game, so nothing was tested.');
}

const STRAY = [
  '',
  ' ',
  '0',
  '-1',
  '1e99',
  'NaN',
  'nonsense',
  '__proto__',
  '<b>',
  7,
  true,
  [[1]],
  {},
];

const samplesOf = ({ words = [], range }: Option): unknown[] => [
  ...words,
  ...(range ?? []),
  ...STRAY,
];

function readsOptions(rules: Rules, { options: sets = [] }: ContractSettings): void {
  const own = Object.entries({ ...rules.options, ...rules.settings });
  const samples = own.flatMap(([name, option]) =>
    samplesOf(option).map((value) => ({ [name]: value })),
  );
  for (const attributes of [{}, ...sets]) {
    for (const sample of [{}, ...samples]) {
      const given = { ...attributes, ...sample };
      naming(
        () => `with ${JSON.stringify(given)}`,
        () => {
          const { options, problems } = configure(rules, given);
          const crash = problems.find(({ message }) =>
            /Cannot (read|convert)|is not (a function|iterable)/.test(message),
          );
          if (crash) fail(`An option's read threw by accident: ${crash.message}`);
          const found = difference(options, readWrittenOptions(rules, copyOf(options)), 'options');
          if (found) fail(`Options do not read back as themselves: ${found}.`);
          const { world } = deal(rules, { ...options });
          const fault = faultOf(world, rules.snapshot(world));
          if (fault) fail(fault);
        },
      );
    }
  }
}

/** Named checks of a game's rules and their earlier versions, for any test runner. A fault throws. */
export function contract(
  game: AnyRules,
  settings: ContractSettings = {},
): [name: string, check: () => void][] {
  if (!isDefined(game)) fail('contract takes what defineRules returned.');
  return [game, ...(game.earlier ?? [])].flatMap((rules: Rules) => {
    const isKnown = (attributes: Attributes): boolean =>
      Object.keys(attributes).every((name) => name in { ...rules.options, ...rules.settings });
    const stranger = rules === game && settings.options?.find((each) => !isKnown(each));
    if (stranger)
      fail(`${JSON.stringify(stranger)} has a name that is not an option of ${rules.tag}.`);
    const own = { ...settings, options: settings.options?.filter(isKnown) };
    const trials: [string, Trial | false | undefined][] = [
      ['replays alike', replaysAlike],
      ['changes nothing for an action that it refuses', refusesCleanly],
      ['survives a save', survivesSaves],
      ['takes a move back', !rules.tickTime && rules.undo !== false && undoes],
      ['has a bot that only suggests', rules.createBot && hintsFairly],
    ];
    const named = (what: string, check: () => void): [string, () => void] => [
      `${rules.tag} ${rules === game ? '' : `version ${rules.version} `}${what}`,
      check,
    ];
    return [
      named('reads its own options', () => readsOptions(rules, own)),
      ...trials.flatMap(([what, trial]) =>
        trial ? [named(what, () => runTrial(rules, trial, own))] : [],
      ),
    ];
  });
}
