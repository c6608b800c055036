// Turns option definitions into descriptions of form controls.
import type { Option, OptionSet } from '../../components/core/options.js';
import { settingsOf } from '../../components/cabinet/attributes.js';
import type { Game } from '../games.js';
import { leaderboardOptions } from '../leaderboard.js';
import { colour, lookOptions } from '../look.js';
import { address, loader, messages, size } from './placement.js';

export interface Field {
  name: string;
  label: string;
  kind:
    'choice' | 'checklist' | 'colour' | 'colours' | 'faces' | 'names' | 'lines' | 'zone' | 'text';
  option: Option;
  /** What can be picked: all the values of a choice, or suggestions for text. */
  words: readonly string[];
  /** The default as it would be typed, or empty. */
  usual: string;
  help: string;
}

/** Plainer words for the names that need them. Any other option goes by its name. */
const LABELS: Record<string, string> = {
  seed: 'Seed (same seed, same game)',
  goal: 'Goal to win',
  position: 'Starting position, as text',
  'goal-score': 'Score to win',
  moves: 'Move limit',
  time: 'Time limit',
  spawn: 'New tiles or apples',
  apples: 'Apples at once',
  attempts: 'Attempts that count',
  timezone: 'Time zone',
  'share-url': 'Page that shared links open',
  acceleration: 'Acceleration (1 is none)',
  sound: 'Sound at first',
  without: 'Leave out',
  pad: 'On-screen buttons',
  autoplay: 'Play by itself',
  save: 'Save progress',
  'save-key': 'Name of the save',
  friend: 'Friend to protect',
  replay: 'Recorded game',
  'accent-text': 'Text on accent',
  autofocus: 'Take the keyboard at once',
  logo: 'Logo, in place of the heading',
  tiles: 'Tile faces, lowest first',
  'tile-colors': 'Tile colours, lowest first',
  food: 'Food, in place of the apple',
  'win-text': 'Prize for winning',
  'win-link': 'Link in the prize',
  'win-link-text': 'Words of that link',
  start: 'Message before the start',
  lost: 'Message after losing',
  'snake-2': 'Second snake',
  'food-color': 'Apple',
  obstacle: 'Stones',
  radius: 'Corner radius',
  address: 'Address of your own copy of the files',
  loader: 'Fetch a game only when it is near the screen',
  leaderboard: 'Address of your leaderboard server',
  'leaderboard-board': 'Name of the list',
  'leaderboard-period': 'Tab that opens first',
  'leaderboard-limit': 'Rows',
};

/** What a field does, where its label and the values that it takes leave that unsaid. */
const PURPOSES: Record<string, string> = {
  'goal-score': 'Wins in place of the goal.',
  attempts: "For a daily game or a fixed seed, counted in the visitor's browser.",
  timezone: "Its midnight brings the next game; local is each visitor's own.",
  'share-url': 'For a game in an iframe.',
  'leaderboard-board': 'Keeps two lists of the same rules apart.',
};

/** The element checks a recording itself, so the games define no option for it. */
const replay: Option<string> = {
  default: '',
  allowed: 'the text after #arcade= in a shared link, to show that game in place of a new one',
  read: (_, typed) => typed,
};

const capitalise = (text: string): string => text[0].toUpperCase() + text.slice(1);

function usualText({ default: usual }: Option): string {
  if (typeof usual === 'boolean') return usual ? 'on' : 'off';
  return String(usual ?? '');
}

/** Every value of an option that has only a few. */
function choicesOf({ words = [], range, allowed }: Option): readonly string[] | undefined {
  if (allowed.split(/, (?:or )?/).every((each) => words.includes(each))) return words;
  const twoNumbers = range && range[1] - range[0] === 1 && allowed.includes('whole');
  return twoNumbers ? range.map(String) : undefined;
}

function kindOf(name: string, option: Option): Field['kind'] {
  if (option === colour) return 'colour';
  if (name === 'timezone') return 'zone';
  if (option.form) return option.form === 'face' ? 'faces' : option.form;
  if (Array.isArray(option.default)) return 'checklist';
  if (choicesOf(option)) return 'choice';
  return name === 'position' || name === 'win-text' ? 'lines' : 'text';
}

export function fieldsOf(options: OptionSet): Field[] {
  return Object.entries(options).map(([name, option]) => ({
    name,
    label: LABELS[name] ?? capitalise(name.replaceAll('-', ' ')),
    kind: kindOf(name, option),
    option,
    words: choicesOf(option) ?? option.words ?? [],
    usual: usualText(option),
    help: `${PURPOSES[name] ?? ''} ${capitalise(option.allowed)}.`.trim(),
  }));
}

const attributesOf = ({ rules }: Game): OptionSet => ({
  ...rules.options,
  ...settingsOf(rules),
  replay,
});

/** One field for each attribute of a game. */
export const attributeFields = (game: Game): Field[] => fieldsOf(attributesOf(game));

/** Everything that can be entered for a game, but its language. */
export const optionsOf = (game: Game): OptionSet => ({
  ...attributesOf(game),
  ...lookOptions(game.rules.tag),
  ...size,
  ...messages,
  ...leaderboardOptions,
  address,
  loader,
});
