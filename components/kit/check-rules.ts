import { configure, settingsOf } from '../cabinet/attributes.js';
import { DIRECTIONS } from '../core/directions.js';
import { Game } from '../core/game.js';
import type { OptionSet } from '../core/options.js';
import type { Rules } from '../core/rules.js';
import { clip } from '../core/text.js';
import { valuesOf } from '../core/values.js';
import { readWrittenOptions } from '../core/versions.js';
import { checkShape, complainer, kindOf, type Complain, type Shape } from './mistakes.js';
import { difference, faultOf, sharedByTwo } from './world-faults.js';

const RULES = {
  tag: 'string',
  version: 'number',
  earlier: 'array?',
  options: 'object',
  settings: 'object?',
  resolve: 'function?',
  actions: 'array',
  argumentValues: 'object?',
  controls: 'object',
  grid: 'function?',
  tickTime: 'function?',
  heading: 'function?',
  resources: 'function?',
  setup: 'function?',
  upgrade: 'function?',
  isSound: 'function?',
  act: 'function',
  systems: 'array',
  snapshot: 'function',
  createBot: 'function?',
  patience: 'function?',
} satisfies Record<keyof Rules, Shape[string]>;

const CONTROLS = {
  step: 'object?',
  previewed: 'boolean?',
  hold: 'object?',
  pick: 'array?',
  buttons: 'array?',
} satisfies Record<keyof Rules['controls'], Shape[string]>;

/** `embed.html` and a leaderboard's address carry these beside a game's own attributes. */
const OF_LISTS = ['game', 'board', 'period', 'limit', 'day'];

const MOST_CELLS = 10_000;

const isName = (name: unknown): boolean =>
  typeof name === 'string' && /^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name);

function checkOptions(rules: Rules, member: 'options' | 'settings', complain: Complain): void {
  const common = Object.keys(settingsOf({ ...rules, settings: {} }));
  const others = member === 'settings' ? ['seed', ...Object.keys(rules.options)] : [];
  const set: OptionSet = rules[member] ?? {};
  for (const [name, option] of Object.entries(set)) {
    const path = `${member}.${clip(name)}`;
    if (!isName(name)) complain(`${path} is an attribute: name it in lower case, with hyphens.`);
    if ([...common, 'replay', ...OF_LISTS, ...others].includes(name)) {
      complain(`${path} needs another name: "${name}" is taken.`);
    }
    if (typeof option?.read !== 'function' || !option.allowed) {
      complain(`${path} is not an option. Make one with a helper, such as integer(1, 9, 3).`);
    }
    if (option.default === undefined) complain(`${path} has no default.`);
    if (name === 'seed' && !option.words?.includes('daily')) {
      complain(`${path} must be left out: every game has a seed.`);
    }
    if (name === 'players' && `${option.range}` !== '1,2') {
      complain(`${path} can only be integer(1, 2, …).`);
    }
  }
}

function checkActions({ actions, argumentValues = {} }: Rules, complain: Complain): void {
  if (!actions.length) complain('actions is empty.');
  actions.forEach((name, index) => {
    if (!name || typeof name !== 'string') complain(`actions[${index}] must be a name.`);
    if (name === 'continue') complain('actions has "continue", which every game has already.');
    if (actions.indexOf(name) < index) complain(`actions has "${clip(name)}" twice.`);
  });
  const shape = Object.fromEntries(actions.map((name) => [name, 'function?'] as const));
  checkShape(argumentValues, shape, complain, 'argumentValues.');
}

function checkControls(
  { controls, actions, argumentValues, grid }: Rules,
  complain: Complain,
): void {
  checkShape(controls, CONTROLS, complain, 'controls.');
  const { step, hold, pick, buttons } = controls;
  const diagonals = ['up-left', 'up-right', 'down-left', 'down-right'];
  const all = (ways: readonly string[]): Shape =>
    Object.fromEntries(ways.map((way) => [way, 'string']));
  if (step) checkShape(step, all(DIRECTIONS), complain, 'controls.step.');
  if (hold)
    checkShape(hold, all([...DIRECTIONS, ...diagonals, 'rest']), complain, 'controls.hold.');
  if (step && hold) complain('controls has both step and hold. Choose one.');
  if (pick && (step || hold || buttons)) {
    complain('controls.pick takes the arrow keys, Space and clicks, so it has to stand alone.');
  }
  if (pick && (![1, 2].includes(pick.length) || pick[0] === pick[1]))
    complain('controls.pick needs one action, or two that differ.');
  if (pick && !grid) complain('grid is missing. controls.pick needs it to give [columns, rows].');
  for (const [kind, played] of Object.entries({ step, hold, pick, buttons })) {
    for (const name of valuesOf<string | undefined>(played ?? [])) {
      if (!actions.includes(name!)) {
        complain(`controls.${kind} has "${clip(`${name}`)}", which is not one of actions.`);
      }
      if (kind !== 'pick' && Object.hasOwn(argumentValues ?? {}, name!)) {
        complain(`controls.${kind} has "${name}", which needs an argument that it cannot give.`);
      }
    }
  }
}

/** Refuses a definition whose members are wrong, or do not agree with each other. */
export function checkRules(rules: Rules): void {
  const complain = complainer('defineRules', rules?.tag);
  if (kindOf(rules) !== 'object') complain('It takes an object.');
  checkShape(rules, RULES, complain);
  const { tag, version, earlier = [], systems } = rules;
  if (!isName(tag) || !tag.includes('-')) {
    complain('tag must be lower-case words joined by hyphens, such as "my-game".');
  }
  if (!Number.isInteger(version) || version < 1) complain('version must be a whole number from 1.');
  earlier.forEach((old, index) => {
    const repeated = earlier.findIndex((each) => each?.version === old?.version) < index;
    if (old?.tag !== tag || !(old.version < version) || repeated) {
      complain(`earlier[${index}] needs the same tag, and a version of its own below ${version}.`);
    }
  });
  systems.forEach((system, index) => {
    if (typeof system !== 'function') complain(`systems[${index}] must be a function.`);
  });
  if (rules.heading && !rules.tickTime) complain('heading is only for a game with a tickTime.');
  checkOptions(rules, 'options', complain);
  checkOptions(rules, 'settings', complain);
  checkActions(rules, complain);
  checkControls(rules, complain);
}

function firstFault(rules: Rules): string | undefined {
  const { options } = configure(rules, { seed: 'trial' });
  const names = Object.keys(options);
  if (Object.keys(rules.options).some((name) => !names.includes(name)))
    return 'resolve must return all of the options.';
  const extra = names.find((name) => !Object.hasOwn(rules.options, name));
  if (extra) return `resolve returns "${extra}", which is not one of options.`;
  const reread = difference(options, readWrittenOptions(rules, options), 'options');
  if (reread) return `The default options do not read back as themselves: ${reread}.`;
  const sides = rules.grid?.(options);
  const counts = (side: number): boolean => Number.isInteger(side) && side > 0;
  if (
    rules.grid &&
    !(sides?.length === 2 && sides.every(counts) && sides[0] * sides[1] <= MOST_CELLS)
  ) {
    return `grid must return [columns, rows], of 1 to ${MOST_CELLS} cells in all.`;
  }
  for (const [name, count] of Object.entries(rules.argumentValues ?? {})) {
    if (!counts(count!(options)))
      return `argumentValues.${name} must return a whole number from 1.`;
  }
  const [{ world }, { world: twin }] = [new Game(rules, options), new Game(rules, options)];
  if (rules.tickTime && !(rules.tickTime(world) > 0))
    return 'tickTime must return milliseconds above 0.';
  const fault = faultOf(world, rules.snapshot(world)) ?? sharedByTwo(world, twin);
  const chance = !fault && difference(world, twin, 'world');
  return chance ? `Two games of one seed differ: ${chance}. Take chance from world.random.` : fault;
}

/** Deals a game with the default options, and refuses rules that go wrong in it. */
export function tryOut(rules: Rules): void {
  const complain = complainer('defineRules', rules.tag);
  let fault: string | undefined;
  try {
    fault = firstFault(rules);
  } catch (error) {
    complain(`A game with the default options cannot be dealt. ${(error as Error).message}`, error);
  }
  if (fault) complain(fault);
}
