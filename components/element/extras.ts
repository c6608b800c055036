import { aim } from '../features/aim.js';
import { arrows } from '../features/arrows.js';
import { gains } from '../features/gains.js';
import { limits } from '../features/limits.js';
import { readout } from '../features/readout.js';
import { stopwatch } from '../features/stopwatch.js';
import { undo } from '../features/undo.js';
import type { Extras } from './features.js';

/** What a game on a grid needs. */
export const gridExtras = (): Extras => ({ aim, arrows: arrows(), limits: limits(), readout });

/** What one that goes by turns needs, which is all of them. */
export const allExtras = (): Extras => ({ ...gridExtras(), gains: gains(), stopwatch, undo });
