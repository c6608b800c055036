// How a mistake in a game's definition is found and named.
import { clip } from '../core/text.js';

/** A member's type, with `?` after it if it may be left out. */
export type Shape = Readonly<Record<string, `${Kind}${'' | '?'}`>>;

type Kind = 'string' | 'number' | 'boolean' | 'function' | 'object' | 'array';

export type Complain = (mistake: string, cause?: unknown) => never;

export const complainer =
  (caller: string, tag: unknown): Complain =>
  (mistake, cause) => {
    throw new TypeError(`${caller}(${typeof tag === 'string' ? clip(tag) : ''}): ${mistake}`, {
      cause,
    });
  };

export const kindOf = (value: unknown): string =>
  value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;

const withArticle = (kind: string): string =>
  /^(null|undefined)$/.test(kind) ? kind : `${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind}`;

/** Refuses a member that is unknown, missing or of another type. `path` ends with a dot. */
export function checkShape(value: object, shape: Shape, complain: Complain, path = ''): void {
  const members = value as Record<string, unknown>;
  for (const name of Object.keys(members)) {
    if (Object.hasOwn(shape, name)) continue;
    complain(
      `There is no member "${path}${clip(name)}". Allowed: ${Object.keys(shape).join(', ')}.`,
    );
  }
  for (const [name, written] of Object.entries(shape)) {
    const [wanted, found] = [written.replace('?', ''), kindOf(members[name])];
    if (found === wanted || (found === 'undefined' && wanted !== written)) continue;
    complain(
      found === 'undefined'
        ? `${path}${name} is missing. It must be ${withArticle(wanted)}.`
        : `${path}${name} must be ${withArticle(wanted)}, not ${withArticle(found)}.`,
    );
  }
}
