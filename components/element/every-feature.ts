import type { Feature } from '../contracts/feature.js';
import { arrows } from '../features/arrows.js';
import { limits } from '../features/limits.js';
import { readout } from '../features/readout.js';
import { stopwatch } from '../features/stopwatch.js';
import { undo } from '../features/undo.js';
import { featuresWith } from './features.js';

/** For a game whose needs are not known when its script is built. */
export const FEATURES: readonly Feature[] = featuresWith({
  arrows,
  readout,
  undo,
  stopwatch,
  limits,
});
