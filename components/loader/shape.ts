// The size that an element will have with no attributes. test/loader holds these to the real ones.
import { LEADERBOARD, PACK } from './shipped.js';

/** A game is as high as its board, which follows the width, and its rows, with a pad on a touch screen. */
export function shapeOf(tag: string): [hostStyle: string, height?: string] {
  const touch = matchMedia('(pointer:coarse)').matches;
  if (tag === PACK) return ['padding-top:92px'];
  if (tag === LEADERBOARD) return ['height:560px'];
  if (tag === 'south-park-run') return ['width:900px', `61% + ${touch ? 260 : 116}px`];
  return ['', `100% + ${touch && tag === 'snake-game' ? 206 : 106}px`];
}
