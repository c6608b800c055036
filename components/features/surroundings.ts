import type { Feature } from '../contracts/feature.js';
import { watchSurroundings } from '../page/surroundings.js';

/** Follows the page's theme and language, and the visitor's wish for less motion. */
export const surroundings: Feature = ({ ask, on, host }) => {
  on('connected', (signal) => watchSurroundings(host, ask.setSurroundings, signal));
};
