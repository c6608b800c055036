// The `--arcade-*` properties as options, so that they are read and refused as attributes are.
import { readColour } from '../core/look-kinds.js';
import { integer } from '../core/option-kinds.js';
import { readOptions, type Option, type Problem } from '../core/options.js';
import type { Described } from './entry.js';

/** Values by the names that an entry's `looks` have. */
export type Look = Readonly<Record<string, string>>;

export const colour: Option<string> = {
  default: '',
  allowed: 'a colour such as #5145cd, teal or rgb(81 69 205)',
  // `CSS.supports` accepts anything that holds a `var()`, and these go into a style as text.
  read: (text) =>
    /^#?\w+$|^(?!var|env|attr|if)\w+\([\w\s.,%/+-]*\)$/.test(text) ? readColour(text) : undefined,
};

export function pixels(low: number, high: number): Option<string> {
  const { read } = integer(low, high, null);
  return {
    default: '',
    allowed: `a number of pixels from ${low} to ${high}`,
    range: [low, high],
    read(text, typed) {
      const count = read(text.replace(/ ?px$/, ''), typed);
      return count === undefined ? undefined : `${count}px`;
    },
  };
}

const font: Option<string> = {
  default: '',
  allowed: 'font names split by commas, such as Georgia, serif',
  words: ['serif', 'monospace'],
  read(_, typed) {
    // Quotes are put back only where needed, so that none can be left open.
    const names = typed.split(',').map((name) => name.replace(/["'‘’“”]/g, '').trim());
    if (!names.every((name) => /^[\p{L}\d _.+-]+$/u.test(name))) return undefined;
    return names.map((name) => (/^[a-z-]{2,}$/i.test(name) ? name : `'${name}'`)).join(', ');
  },
};

type LookOptions = Readonly<Record<string, Option<string>>>;

/** Those that every game has. */
export const frameLook: LookOptions = {
  background: colour,
  text: colour,
  accent: colour,
  'accent-text': colour,
  board: colour,
  radius: pixels(0, 48),
  font,
};

export const lookOptions = ({ looks }: Described): LookOptions =>
  Object.fromEntries(looks.map(({ name }) => [name, frameLook[name] ?? colour]));

/** The usable values among those given. Each unusable one adds to `problems`. */
export function readLook(
  game: Described,
  given: Readonly<Record<string, string>>,
  problems: Problem[],
): Look {
  const values = readOptions<Look>(lookOptions(game), given, problems);
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value));
}

/** Each value after its custom property. */
export const propertiesOf = ({ looks }: Described, look: Look): [string, string][] =>
  looks.flatMap(({ name, property }) => (look[name] ? [[property!, look[name]]] : []));

export const declarations = (game: Described, look: Look): string[] =>
  propertiesOf(game, look).map((pair) => pair.join(':'));
