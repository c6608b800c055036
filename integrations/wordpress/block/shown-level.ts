import { element } from './wordpress.js';

/** Inside a pack, the client id of the one game block that is in view. */
export const ShownLevel = element.createContext<string | undefined>(undefined);

/** The pack around a game has a leaderboard, which takes the place of the game's. */
export const PackHasLeaderboard = element.createContext(false);
