import type { Settings } from './stored.js';
import { element } from './wordpress.js';

/** Inside a pack, the client id of the one game block that is in view. */
export const ShownLevel = element.createContext<string | undefined>(undefined);

/** The settings that the pack around a game gives it, unless it has its own. */
export const FromPack = element.createContext<Settings>({});

/** The pack around a game has a leaderboard, which takes the place of the game's. */
export const PackHasLeaderboard = element.createContext(false);
