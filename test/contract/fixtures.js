import { inspect, replay } from '../../components/engine.js';

export const FIXTURES = ['snake-game', 'game-2048', 'threes-1536', 'south-park-run'].map((tag) => ({
  tag,
  url: new URL(`../fixtures/recordings/v1/${tag}.jsonl`, import.meta.url),
}));

/** A state of the first release, with the fields that have been added since. */
export const withLaterFields = (state) => ({
  ...state,
  movesLeft: null,
  timeLeft: null,
  endedBy: null,
  ...(state.cows && { treats: [], collected: 0 }),
  ...(state.snakes && { apples: state.food ? [state.food] : [] }),
});

/** The options that a tile game has gained since, at their defaults. */
export const LATER_TILE_OPTIONS = { moves: null, time: null, goalScore: null, spawn: true };

function upToDate({ state, claim, ...line }) {
  if (state) return { ...line, state: withLaterFields(state) };
  return { ...line, claim: { ...claim, options: { ...claim.options, ...LATER_TILE_OPTIONS } } };
}

export const parseLines = (text) => text.trim().split('\n').map(JSON.parse).map(upToDate);

/** A fixture's line as today's code gives it. */
export function reproduce({ name, recording, claim }) {
  if (claim) return { name, recording, claim: inspect(recording) };
  const game = replay(recording);
  return { name, recording: game.recording, state: game.state };
}
