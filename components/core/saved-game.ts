import { Game } from './game.js';
import { decode } from './recording.js';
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
}

/** Every release has written these, so a world that lacks one is damaged and not merely old. */
const FIRST_FIELDS = 'entities nextId resources random facts step score status over reachedGoal';

const shapeOf = (value: object): string =>
  Object.entries(value)
    .map(([key, part]) => key + typeof part)
    .sort()
    .join();

/** Gives an older world what has been added since: by the game's word, or else as at the start. */
function upgraded(saved: World, { rules, options, world: fresh }: Game): World {
  const world = { ...saved, options };
  rules.upgrade?.(world);
  return { ...fresh, ...world, resources: { ...fresh.resources, ...world.resources } };
}

/** Opens a saved game under the rules that it began with. Throws if any part of it is unusable. */
export function reopen(latest: Rules, { rulesVersion, world: saved, recording }: SavedGame): Game {
  const rules = rulesAt(latest, rulesVersion);
  const run = recording === null ? undefined : decode(recording, [latest]);
  const game = new Game(rules, run?.options ?? readWrittenOptions(rules, saved.options));
  const world = upgraded(saved, game);
  const whole = FIRST_FIELDS.split(' ').every((field) => field in saved);
  const agrees =
    !run || (run.rules === rules && run.steps === world.step && run.score === world.score);
  if (!whole || !agrees || shapeOf(world) !== shapeOf(game.world)) {
    fail('The save does not fit these rules.');
  }
  game.restore(world, run?.log ?? null);
  // A world that cannot be read fails here, and not later in the page.
  rules.snapshot(game.world);
  return game;
}
