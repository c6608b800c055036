import { Game } from '../../core/game.js';
import { decode } from '../../core/recording.js';
import type { Rules } from '../../core/rules.js';
import { fail } from '../../core/text.js';
import type { World } from '../../core/world.js';

/** What a save says about a game besides its world. */
export interface Progress {
  /** Names the game's line in the score table. */
  id: string;
  assisted: boolean;
  /** The slowest speed at which a real-time game has been played; 0 for `step`. */
  speed?: number;
}

export interface Save extends Progress {
  rulesVersion: number;
  world: World;
  /** Null for a game past the limits of a recording or of storage. */
  recording: string | null;
}

/** Makes a game of a save without running its moves. Throws if any part of it is unusable. */
export function openSave(rules: Rules, save: Save): Progress & { game: Game } {
  const { world, recording } = save;
  const run = recording === null ? undefined : decode(recording, [rules]);
  const game = new Game(rules, run?.options ?? world.options);
  const shapeOf = (value: object): string =>
    Object.entries(value)
      .map(([key, part]) => key + typeof part)
      .sort()
      .join();
  const agrees = !run || (run.steps === world.step && run.score === world.score);
  if (save.rulesVersion !== rules.version || shapeOf(world) !== shapeOf(game.world) || !agrees) {
    fail('The save does not fit these rules.');
  }
  game.restore(world, run?.log ?? null);
  // A world that cannot be read fails here, and not later in the page.
  rules.snapshot(game.world);
  return { ...save, game };
}
