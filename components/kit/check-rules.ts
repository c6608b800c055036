import { settingsOf } from '../cabinet/attributes.js';
import { DIRECTIONS } from '../core/directions.js';
import type { OptionSet } from '../core/options.js';
import type { Rules } from '../core/rules.js';
import { clip } from '../core/text.js';
import { valuesOf } from '../core/values.js';
import { lettersOf } from './alphabet.js';
import { checkShape, complainer, kindOf, type Complain, type Shape } from './mistakes.js';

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
  uncounted: 'array?',
  undo: 'boolean?',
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
  type: 'string?',
  alphabet: 'string?',
  keys: 'object?',
  buttons: 'array?',
} satisfies Record<keyof Rules['controls'], Shape[string]>;

/** `embed.html` and a leaderboard's address carry these beside a game's own attributes. */
const OF_LISTS = ['game', 'board', 'period', 'limit', 'day'];

/** Tab and Escape are left out: they are the way out of a game and of its sheets. */
const OWN_KEY = /^(\S|Enter|Space|Backspace|Delete|Home|End|Arrow(Up|Down|Left|Right))$/u;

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
    if (member === 'options' && /^(faces?|names)$/.test(`${option.kind}`)) {
      complain(
        `${path} holds faces or their names, which do not change a game. Put it in settings.`,
      );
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

function checkActions(
  { actions, argumentValues = {}, uncounted, tickTime }: Rules,
  complain: Complain,
): void {
  if (!actions.length) complain('actions is empty.');
  actions.forEach((name, index) => {
    if (!name || typeof name !== 'string') complain(`actions[${index}] must be a name.`);
    if (name === 'continue') complain('actions has "continue", which every game has already.');
    if (actions.indexOf(name) < index) complain(`actions has "${clip(name)}" twice.`);
  });
  const stranger = uncounted?.find((name) => !actions.includes(name));
  if (stranger) complain(`uncounted has "${clip(`${stranger}`)}", which is not one of actions.`);
  if (uncounted && tickTime) complain('uncounted is only for a game with no tickTime.');
  const shape = Object.fromEntries(actions.map((name) => [name, 'function?'] as const));
  checkShape(argumentValues, shape, complain, 'argumentValues.');
}

function checkControls(
  { controls, actions, argumentValues, grid, options }: Rules,
  complain: Complain,
): void {
  checkShape(controls, CONTROLS, complain, 'controls.');
  const { step, hold, pick, buttons, type, keys } = controls;
  const diagonals = ['up-left', 'up-right', 'down-left', 'down-right'];
  const all = (ways: readonly string[], kind: Shape[string]): Shape =>
    Object.fromEntries(ways.map((way) => [way, kind]));
  if (step) checkShape(step, all(DIRECTIONS, 'string?'), complain, 'controls.step.');
  if (hold)
    checkShape(
      hold,
      all([...DIRECTIONS, ...diagonals, 'rest'], 'string'),
      complain,
      'controls.hold.',
    );
  if (step && hold) complain('controls has both step and hold. Choose one.');
  if (pick && (step || hold))
    complain('controls.pick needs the arrow keys, so step and hold cannot have them.');
  if (pick && options.players)
    complain('controls.pick has one player. Take turns in the rules, without options.players.');
  if (pick && (![1, 2].includes(pick.length) || pick[0] === pick[1]))
    complain('controls.pick needs one action, or two that differ.');
  if (pick && !grid) complain('grid is missing. controls.pick needs it to give [columns, rows].');
  for (const [kind, played] of Object.entries({
    step,
    hold,
    pick,
    buttons,
    type: type ? [type] : [],
    keys,
  })) {
    for (const name of valuesOf<string | undefined>(played ?? [])) {
      if (!actions.includes(name!)) {
        complain(`controls.${kind} has "${clip(`${name}`)}", which is not one of actions.`);
      }
      const takesOne =
        name === type || pick?.includes(name) || Object.hasOwn(argumentValues ?? {}, name!);
      if (kind !== 'pick' && kind !== 'type' && takesOne) {
        complain(`controls.${kind} has "${name}", which needs an argument that it cannot give.`);
      }
    }
  }
}

function checkKeys({ controls }: Rules, complain: Complain): void {
  const { type, alphabet, keys = {} } = controls;
  if (alphabet !== undefined && !type) complain('controls.alphabet is only for controls.type.');
  const letters = lettersOf(controls);
  if (type && !letters.length) complain('controls.alphabet is empty.');
  letters.forEach((letter, index) => {
    if (letter !== letter.toLowerCase() || /[\s\p{M}]/u.test(letter)) {
      complain('controls.alphabet must be in lower case, with no spaces or loose accents.');
    }
    if (letters.indexOf(letter) < index) complain(`controls.alphabet has "${letter}" twice.`);
  });
  for (const key of Object.keys(keys)) {
    if (!OWN_KEY.test(key)) {
      complain(
        `controls.keys has "${clip(key)}". Allowed: one character, Enter, Space, Backspace, Delete, Home, End, or an arrow such as ArrowUp.`,
      );
    }
    if (letters.includes(key.toLowerCase()))
      complain(`controls.keys has the letter "${key}", which is typed.`);
  }
}

/** Refuses a definition whose members are wrong, or do not agree with each other. */
export function checkRules(rules: Rules): void {
  const complain = complainer('defineRules', rules?.tag);
  if (kindOf(rules) !== 'object') complain('It takes an object.');
  checkShape(rules, RULES, complain);
  const { tag, version, systems } = rules;
  if (!isName(tag) || !tag.includes('-')) {
    complain('tag must be lower-case words joined by hyphens, such as "my-game".');
  }
  if (!Number.isInteger(version) || version < 1) complain('version must be a whole number from 1.');
  systems.forEach((system, index) => {
    if (typeof system !== 'function') complain(`systems[${index}] must be a function.`);
  });
  if (rules.heading && !rules.tickTime) complain('heading is only for a game with a tickTime.');
  checkOptions(rules, 'options', complain);
  checkOptions(rules, 'settings', complain);
  checkActions(rules, complain);
  checkControls(rules, complain);
  checkKeys(rules, complain);
}
