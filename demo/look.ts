// The `--arcade-*` properties as options, so that they are read and refused as attributes are.
import { integer } from '../components/core/option-kinds.js';
import { readOptions, type Option, type Problem } from '../components/core/options.js';

/** Values by the name of their custom property, without its `--arcade-`. */
export type Look = Readonly<Record<string, string>>;

/** No nested function, because `CSS.supports` accepts anything that holds a `var()`. */
const PLAIN_COLOUR = /^(#?\w+|(rgba?|hsla?|hwb|(ok)?(lab|lch))\([\w\s.,%/+-]*\))$/;

export const colour: Option<string> = {
  default: '',
  allowed: 'a colour such as #5145cd, teal or rgb(81 69 205)',
  read(text) {
    // In an address the # is best left out.
    const value = /^[\da-f]{3,8}$/.test(text) ? `#${text}` : text;
    return PLAIN_COLOUR.test(value) && CSS.supports('color', value) ? value : undefined;
  },
};

export function pixels(low: number, high: number): Option<string> {
  const { read } = integer(low, high, null);
  return {
    default: '',
    allowed: `a number of pixels from ${low} to ${high}`,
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

export const lookOptions: Readonly<Record<string, Option<string>>> = {
  background: colour,
  text: colour,
  accent: colour,
  'accent-text': colour,
  board: colour,
  radius: pixels(0, 48),
  font,
};

/** The usable values among those given. Each unusable one adds to `problems`. */
export function readLook(given: Readonly<Record<string, string>>, problems: Problem[]): Look {
  const values = readOptions<Look>(lookOptions, given, problems);
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value));
}

export function declarations(look: Look): string[] {
  return Object.entries(look).map(([name, value]) => `--arcade-${name}:${value}`);
}
