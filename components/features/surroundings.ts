import type { Feature } from '../contracts/feature.js';
import { watchSurroundings } from '../page/surroundings.js';

/** Follows the page's theme and language, and the visitor's wish for less motion. */
export const surroundings: Feature = ({ ask, on, host }) => {
  let unwatched: AbortSignal | undefined;

  // Not at once: asking for styles is slow, and a component around the game may have no slot yet.
  on('connected', (signal) => (unwatched = signal));
  on('drawing', () => {
    const signal = unwatched;
    unwatched = undefined;
    if (signal && !signal.aborted) watchSurroundings(host, ask.setSurroundings, signal);
  });
};
