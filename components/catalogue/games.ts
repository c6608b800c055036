// The games that a page can show: ours, and any of the kit's that it has fetched.
import type { Rules } from '../core/rules.js';
import { about as game2048 } from '../game-2048/about.js';
import { GAMES } from '../games.js';
import { about as snake } from '../snake-game/about.js';
import { about as runner } from '../south-park-run/about.js';
import { about as threes } from '../threes-1536/about.js';
import type { Entry } from './entry.js';

export interface Game extends Entry {
  readonly rules: Rules;
}

/** In the order in which forms offer them. */
export const SHIPPED: readonly Entry[] = [snake, game2048, threes, runner];

export const isShipped = ({ tag }: Entry): boolean => tag in GAMES;

export const games: Game[] = SHIPPED.map((entry) => ({
  ...entry,
  rules: GAMES[entry.tag as keyof typeof GAMES],
}));

/** By its tag, or a shorter name such as `snake`. */
export const gameNamed = (name = ''): Game | undefined =>
  games.find(({ names }) => names.includes(name));
