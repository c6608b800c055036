import { inspect, replay } from '../../components/engine.js';

export const FIXTURES = ['snake-game', 'game-2048', 'threes-1536', 'south-park-run'].map((tag) => ({
  tag,
  url: new URL(`../fixtures/recordings/v1/${tag}.jsonl`, import.meta.url),
}));

export const parseLines = (text) => text.trim().split('\n').map(JSON.parse);

/** A fixture's line as today's code gives it. */
export function reproduce({ name, recording, claim }) {
  if (claim) return { name, recording, claim: inspect(recording) };
  const game = replay(recording);
  return { name, recording: game.recording, state: game.state };
}
