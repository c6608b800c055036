/** Clockwise, so that the opposite of direction `d` is `d ^ 2`. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** How far a step goes along each axis, by index in `DIRECTIONS`. */
export const STEP_X = [0, 1, 0, -1];
export const STEP_Y = [-1, 0, 1, 0];
