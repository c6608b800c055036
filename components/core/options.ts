import { clip, fail, tidy } from './text.js';

/** One attribute: how to read it, and enough about it to build a form control. */
export interface Option<T = unknown> {
  /** Null where the game works it out from the other options. */
  readonly default: T;
  /** Completes the sentence "Allowed: ...". */
  readonly allowed: string;
  /** The words it accepts. */
  readonly words?: readonly string[];
  /** The lowest and highest number it accepts. */
  readonly range?: readonly [number, number];
  /**
   * Takes the value in lower case and as typed. For an unusable one it returns undefined,
   * or throws an error that gives the cause.
   */
  read(text: string, typed: string): T | undefined;
  /** What an empty attribute means, where that is not the default. */
  readonly empty?: T;
  /** It came after the game's first release, and at its default the game is as it was before. */
  readonly added?: boolean;
}

export type OptionSet = Readonly<Record<string, Option>>;

/** Options as read one by one, before a game fills in those whose default is null. */
export type Given<O> = {
  -readonly [Name in keyof O]: O[Name] | (Name extends 'goal' ? null : never);
};

/** Reports that an option's value, though well formed, cannot be used. */
export type Refuse = (name: string, cause: string) => void;

export interface Problem {
  name: string;
  message: string;
}

/** Holds a board of 100 by 100 cells, spaced out. */
const MAX_LENGTH = 50_000;

/** A typed value as the text of an attribute. A list gives one item to a line. */
function asText(value: unknown): string {
  try {
    if (!Array.isArray(value)) return String(value ?? '');
    return value.map((row) => (Array.isArray(row) ? row.join(' ') : row)).join('\n');
  } catch {
    return typeof value;
  }
}

export function describeProblem(name: string, value: unknown, cause: string): Problem {
  return { name, message: `${name}="${clip(asText(value))}" cannot be used. ${cause}` };
}

/** Reads every option of a set. An unusable value gives the default and adds to `problems`. */
export function readOptions<Values>(
  set: OptionSet,
  given: Readonly<Record<string, unknown>>,
  problems: Problem[],
): Values {
  const values: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(set)) {
    values[name] = option.default;
    if (given[name] == null) continue;
    try {
      values[name] = readValue(option, name, asText(given[name]));
    } catch (error) {
      const cause = `${(error as Error).message} Allowed: ${option.allowed}.`.trim();
      problems.push(describeProblem(name, given[name], cause));
    }
  }
  return values as Values;
}

function readValue(option: Option, name: string, text: string): unknown {
  const typed = tidy(text).replace(/[^\S\r\n]+/g, ' ');
  if (typed.length > MAX_LENGTH) fail(`It is over ${MAX_LENGTH} characters long.`);
  // The compatibility form undoes full-width digits, and the ellipsis that editors make of "...".
  const plain = typed.normalize('NFKC').toLowerCase();
  if (!plain || (plain === name && option.empty)) return option.empty ?? option.default;
  return option.read(plain, typed) ?? fail('');
}
