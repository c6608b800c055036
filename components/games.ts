import { rules as game2048 } from './game-2048/rules/index.js';
import type { ActionOf } from './kit/rule-types.js';
import { rules as snake } from './snake-game/rules/index.js';
import { rules as runner } from './south-park-run/rules/index.js';
import { rules as threes } from './threes-1536/rules/index.js';

/** The rules of each shipped game, by its tag. */
export const GAMES = {
  'snake-game': snake,
  'game-2048': game2048,
  'threes-1536': threes,
  'south-park-run': runner,
};

/** What `input()` takes in one of them or another. */
export type Action = ActionOf<(typeof GAMES)[keyof typeof GAMES]>;
