import { Game } from './game.js';
import { movesLeft, timeLeft } from './limits.js';
import { Playback } from './playback.js';
import { decode, type Run } from './recording.js';
import type { Rules } from './rules.js';
import { fail } from './text.js';
import { readWrittenOptions, rulesAt } from './versions.js';
import type { World } from './world.js';

/** A game as data from which it can go on without running its moves. */
export interface SavedGame {
  rulesVersion: number;
  world: World;
  /** Null for a game past the limits of a recording or of storage. */
  recording: string | null;
  /** The world some moves before, from which a long game's first undo can run. */
  recent?: World;
}

/** Every release has written these, so a world that lacks one is damaged and not merely old. */
const FIRST_FIELDS = 'entities nextId resources random facts step score status over reachedGoal';

/** Whether a value has a sample's fields and types, at any depth. Null may stand for anything. */
function isLike(value: unknown, sample: unknown): boolean {
  if (sample == null) return true;
  if (typeof sample === 'number') return Number.isFinite(value);
  if (Array.isArray(sample)) {
    return Array.isArray(value) && value.every((item) => isLike(item, sample[0]));
  }
  if (typeof sample !== 'object') return typeof value === typeof sample;
  return Object.entries(sample).every(([key, part]) => isLike(Object(value)[key], part));
}

/** Whether a run comes to exactly this world, but for the time that a clock has told it. */
function leadsTo(run: Run | undefined, world: World): boolean {
  if (!run?.log) return false;
  const playback = new Playback(run);
  while (!playback.finished && playback.game.world.step < world.step) playback.advance();
  const lasting = (each: World): string => JSON.stringify({ ...each, facts: [], elapsed: 0 });
  return lasting(playback.game.world) === lasting(world);
}

/** Tries a saved world out on a copy, so that a damaged one fails here and not in the page. */
function isUsable(world: World, game: Game, finished: boolean, run?: Run): boolean {
  const { rules, options, world: fresh, state } = game;
  // A game's field may rightly change its type, such as a cell from 'hidden' to 3.
  const fits = (value: unknown, sample: unknown): boolean =>
    isLike(value, sample) || leadsTo(run, world);
  const sound =
    fits(world, { ...fresh, entities: [{ id: 0 }], facts: [] }) &&
    [world.step, world.score, world.elapsed].every(
      (count) => Number.isInteger(count) && count >= 0,
    ) &&
    world.random.length === fresh.random.length &&
    [finished ? 'lost' : 'playing', 'won'].includes(world.status) &&
    world.over === finished &&
    (finished || (!world.endedBy && movesLeft(world) !== 0 && timeLeft(world) !== 0)) &&
    rules.isSound?.(world) !== false;
  if (!sound) return false;
  const trial = new Game(rules, options);
  trial.restore(JSON.parse(JSON.stringify(world)), null);
  // An ending may have no value where every game in play has one.
  if (finished) return trial.state.over;
  if (!fits(trial.state, state)) return false;
  trial.input('continue');
  const moves = rules.actions.some((action) => trial.input(action));
  trial.tick();
  // Which arguments an action would accept is too long a search.
  return moves || !!rules.tickTime || !!rules.argumentValues;
}

/** Gives an older world what has been added since: by the game's word, or else as at the start. */
function upgraded(saved: World, { rules, options, world: fresh }: Game): World {
  const world = { ...saved, options };
  rules.upgrade?.(world);
  return { ...fresh, ...world, resources: { ...fresh.resources, ...world.resources } };
}

/**
 * Opens a saved game, or a `finished` one, under the rules that it began with.
 * Throws if any part of it is unusable.
 */
export function reopen(latest: Rules, save: SavedGame, finished = false): Game {
  const { rulesVersion, world: saved, recording, recent } = save;
  const rules = rulesAt(latest, rulesVersion);
  const run = recording === null ? undefined : decode(recording, [latest]);
  const game = new Game(rules, run?.options ?? readWrittenOptions(rules, saved.options));
  const opened = (stored: World): World => {
    const world = upgraded(stored, game);
    const whole = FIRST_FIELDS.split(' ').every((field) => field in stored);
    const usable = whole && isUsable(world, game, finished && stored === saved, run);
    return usable ? world : fail('The save does not fit these rules.');
  };
  const world = opened(saved);
  if (run && (run.rules !== rules || run.steps !== world.step || run.score !== world.score)) {
    fail('The save does not fit its recording.');
  }
  if (recent && run?.log) game.restore(opened(recent), run.log.slice(0, recent.step));
  game.restore(world, run?.log ?? null);
  return game;
}
