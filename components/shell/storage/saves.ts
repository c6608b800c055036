import type { Game } from '../../core/game.js';
import type { Rules } from '../../core/rules.js';
import { reopen, type SavedGame } from '../../core/saved-game.js';

/** What a save says about a game besides its world. */
export interface Progress {
  /** Names the game's line in the score table. */
  id: string;
  assisted: boolean;
  /** The slowest speed at which a real-time game has been played; 0 for `step`. */
  speed?: number;
}

export interface Save extends Progress, SavedGame {}

export function openSave(rules: Rules, save: Save): Progress & { game: Game } {
  return { ...save, game: reopen(rules, save) };
}
