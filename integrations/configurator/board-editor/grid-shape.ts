import { dimensions, toGridSize, type GridSize } from '../../../components/core/grid.js';
import type { Rules } from '../../../components/core/rules.js';
import type { Shape } from './piece-set.js';

/** That of a game whose `size` is its columns and rows. */
export const gridShape = ({ options: { size } }: Rules): Shape => ({
  ranges: [size.range!, size.range!],
  sidesAt: (value) => dimensions(value as GridSize),
  sizeOf: (sides) => `${toGridSize(...sides)}`,
});
