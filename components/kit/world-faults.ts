// Finds what would keep a world from being saved or replayed, and says where it is.
import type { CommonState } from '../core/rules.js';
import { clip } from '../core/text.js';
import type { World } from '../core/world.js';

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const below = (path: string, holder: object, key: string): string =>
  Array.isArray(holder) ? `${path}[${key}]` : `${path}.${key}`;

/** What JSON would drop or change. A field that is undefined reads the same when it is dropped. */
function unstorable(value: unknown, inList: boolean): string | false {
  if (value === undefined) return inList && 'undefined';
  if (typeof value === 'number') return !Number.isFinite(value) && `${value}`;
  if (!isObject(value))
    return /^(function|symbol|bigint)$/.test(typeof value) && `a ${typeof value}`;
  const kind = Object.getPrototypeOf(value)?.constructor?.name ?? 'Object';
  return !/^(Object|Array)$/.test(kind) && `a ${kind}`;
}

/** `seen` holds each object so far, by its path. */
function faultIn(
  value: unknown,
  path: string,
  seen: Map<object, string>,
  inList = false,
): string | undefined {
  const kind = unstorable(value, inList);
  if (kind) return `${path} is ${kind}, which does not survive JSON.`;
  if (!isObject(value)) return undefined;
  if (seen.has(value) && !Object.isFrozen(value)) {
    return `${path} is the same object as ${seen.get(value)}, and a save would make two of it.`;
  }
  seen.set(value, path);
  const isList = Array.isArray(value);
  for (const key of isList ? [...value.keys()].map(String) : Object.keys(value)) {
    const fault = faultIn(value[key], below(path, value, key), seen, isList);
    if (fault) return fault;
  }
  return undefined;
}

const COMMON: readonly (keyof CommonState)[] = [
  'status',
  'over',
  'score',
  'step',
  'movesLeft',
  'timeLeft',
  'endedBy',
];

/** The first thing that is wrong with a world or with its `snapshot`, if any is. */
export function faultOf(world: World, snapshot: unknown): string | undefined {
  if (!Number.isSafeInteger(world.score) || world.score < 0) {
    return `world.score is ${world.score}, but must be a whole number of 0 or more.`;
  }
  const seen = new Map<object, string>();
  const fault = faultIn({ ...world, facts: [] }, 'world', seen);
  if (fault) return fault;
  if (!isObject(snapshot) || Array.isArray(snapshot)) return 'snapshot must return an object.';
  const taken = COMMON.find((name) => name in snapshot);
  if (taken) return `snapshot returns "${taken}", which the state of every game has already.`;
  const shared = sharedWith(snapshot, 'snapshot', seen);
  return shared && `${shared[0]} is ${shared[1]} itself. Return a copy: a state is frozen.`;
}

/** The path of the first object in a value that can change and has been `seen`, and where that was. */
function sharedWith(
  value: unknown,
  path: string,
  seen: Map<object, string>,
): [string, string] | undefined {
  if (!isObject(value) || Object.isFrozen(value)) return undefined;
  if (seen.has(value)) return [path, seen.get(value)!];
  return Object.keys(value)
    .map((key) => sharedWith(value[key], below(path, value, key), seen))
    .find(Boolean);
}

/** A module's own list, put into each world as it stands, would carry one game's moves into the next. */
export function sharedByTwo(world: World, other: World): string | undefined {
  const seen = new Map<object, string>();
  faultIn(world, 'world', seen);
  const [path] = sharedWith(other, 'world', seen) ?? [];
  return path && `Two games share ${path}. Give each a copy, or freeze it.`;
}

/** The first place at which two values differ, with what each has there. */
export function difference(one: unknown, other: unknown, path: string): string | undefined {
  const [a, b] = [one, other].map((value) => `${JSON.stringify(value)}`);
  if (a === b) return undefined;
  if (!isObject(one) || !isObject(other))
    return `${path} is ${clip(a)} in one and ${clip(b)} in the other`;
  for (const key of Object.keys({ ...one, ...other })) {
    const found = difference(one[key], other[key], below(path, one, key));
    if (found) return found;
  }
  return undefined;
}
