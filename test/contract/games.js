import { rules as game2048 } from '../../components/game-2048/rules/index.js';
import { rules as snake } from '../../components/snake-game/rules/index.js';
import { rules as runner } from '../../components/south-park-run/rules/index.js';
import { rules as threes } from '../../components/threes-1536/rules/index.js';
import { rules as coinHunt } from './coin-hunt/rules.js';

/**
 * What the contract needs to know of each game.
 *
 * - `usual`: options under which `down` is a move.
 * - `medium`: the default size.
 * - `fields`: what its state adds to the common fields.
 * - `win`, `loss`: options and actions that lead there, once the clock has run if there is one.
 *   Without actions, the bot plays.
 * - `goesOn`: play can continue after that win.
 */
export const GAMES = [
  {
    rules: snake,
    usual: { seed: 'contract', walls: 'wrap' },
    medium: 20,
    fields: 'width height snakes food apples obstacles winner',
    win: { options: { position: '...../..S../..*../...../.....', goal: 4 }, actions: ['down'] },
    loss: { options: { size: 5 }, actions: ['down'] },
    goesOn: true,
  },
  {
    rules: game2048,
    usual: { seed: 'agreed' },
    medium: 4,
    fields: 'board',
    win: { options: { position: '8 . ./8 . ./. . .', goal: 16 }, actions: ['down'] },
    loss: { options: { position: '8 16/. 32', goal: 2048 }, actions: ['down'] },
    goesOn: true,
  },
  {
    rules: threes,
    usual: { seed: 'contract' },
    medium: 4,
    fields: 'board next',
    win: { options: { position: '. . ./6 . ./6 . .', goal: 12 }, actions: ['down'] },
    loss: { options: { position: '6 12 6/12 24 12/. 6 24' }, actions: ['down'] },
    goesOn: true,
  },
  {
    rules: runner,
    usual: { seed: 'contract' },
    medium: 70,
    fields: 'yardsLeft hp player friend signal cows poop guests treats collected ending',
    win: { options: { size: 20 } },
    loss: { options: { size: 1000 }, actions: ['down', 'stop'] },
    goesOn: false,
  },
  {
    rules: coinHunt,
    usual: { seed: 'contract' },
    medium: 4,
    fields: 'hunter coin',
    win: { options: { size: 2, goal: 1 }, actions: ['down'] },
    loss: { options: { goal: 99 }, actions: Array(10).fill(['down', 'up']).flat() },
    goesOn: true,
  },
];

export const isDeeplyFrozen = (value) =>
  Object.isFrozen(value) &&
  (typeof value !== 'object' || Object.values(value ?? {}).every(isDeeplyFrozen));
