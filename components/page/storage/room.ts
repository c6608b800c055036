// Keeps all games' entries under a cap, and makes room for a new one.
import { indexes } from '../../core/grid.js';
import { onAbort } from '../shared.js';
import { put, storedKeys, type Entry } from './keys.js';

/** The characters that all games together may keep: a tenth of what browsers give a site. */
const CAP = 500_000;

/**
 * What goes when room is needed, in order, and of each rank the oldest first. Saves may always have
 * half of the cap, and so may what the visitor has earned. The oldest beyond that are a `SURPLUS`.
 */
const [PAST_DAY, ASIDE, RECORDING, SURPLUS, SAVE, EARNED] = indexes(6);
const RANKS: Record<string, number> = { aside: ASIDE, recording: RECORDING, save: SAVE };

/** The visitor's name on a leaderboard and their scores on the way there, which are never a surplus. */
const OF_SERVER = /:(player|unsent):http/;

const DAY_MS = 86_400_000;
/** An entry that was written this long after the date in its seed is a site's fixed seed's. */
const DAYS_TO_FINISH = 30;

type Ranked = Entry & { time: number; rank: number };

/** The date in the seed of a save or of a tally of attempts, or NaN. */
const dayIn = (key = ''): number =>
  Date.parse(/:(?:save|attempts):.* seed=(\d{4}-\d\d-\d\d)( |$)/.exec(key)?.[1] ?? '');

function ranked({ key, text }: Entry): Ranked {
  const time = parseInt(text.split('.', 3)[2]) || 0;
  const day = dayIn(key);
  // A day ends half a day after UTC's in the last time zone.
  const past = Date.now() >= day + DAY_MS * 1.5 && time < day + DAYS_TO_FINISH * DAY_MS;
  return { key, text, time, rank: past ? PAST_DAY : (RANKS[key.split(':')[1]] ?? EARNED) };
}

/** The first to go comes first. */
function inOrder(entries: Entry[]): Ranked[] {
  const sizes = indexes(6).fill(0);
  const all = entries.map(ranked).sort((a, b) => b.time - a.time);
  for (const entry of all) {
    const isOver = (sizes[entry.rank] += sizeOf(entry)) > CAP / 2;
    if (isOver && entry.rank > SURPLUS && !OF_SERVER.test(entry.key)) entry.rank = SURPLUS;
  }
  return all.sort((a, b) => a.rank - b.rank || a.time - b.time);
}

const inUse = new Set<() => (string | undefined)[]>();

/** Until the signal aborts, these entries are those of a game on this page and never make way. */
export function protect(keys: () => (string | undefined)[], signal: AbortSignal): void {
  inUse.add(keys);
  onAbort(signal, () => inUse.delete(keys));
}

const sizeOf = ({ key, text }: Entry): number => key.length + text.length;

/**
 * Stores an entry, at the cost of as few lesser ones as the cap and the browser's quota ask for.
 * If even all of those are not enough, nothing changes and the answer is false.
 */
export function storeWithRoom(key: string, text: string, onBehalfOf = key): boolean {
  const entry = { key, text };
  const others = storedKeys()
    .filter((other) => other !== key)
    .map((other) => ({ key: other, text: localStorage.getItem(other) ?? '' }));
  let excess = [entry, ...others].reduce((sum, each) => sum + sizeOf(each), -CAP);
  if (excess <= 0 && put(entry)) return true;

  const reach = ranked({ key: onBehalfOf, text }).rank < SAVE ? SURPLUS : SAVE;
  const used = [...inUse].flatMap((keys) => keys());
  // Another day's game, still open on this page, must not cost today's.
  const isPresent = (other: string): boolean =>
    [onBehalfOf, ...used].some((each) => dayIn(other) > Math.min(dayIn(each), Date.now() - DAY_MS));
  const spare = inOrder(others)
    .filter((other) => other.rank <= reach && !used.includes(other.key))
    .filter((other) => other.rank === PAST_DAY || !isPresent(other.key));
  // Storage that refuses even what it already holds would not take anything back.
  if (!spare[0] || !put(spare[0])) return false;
  for (const other of spare) {
    localStorage.removeItem(other.key);
    excess -= sizeOf(other);
    if (excess <= 0 && put(entry)) return true;
  }
  spare.forEach(put);
  return false;
}
