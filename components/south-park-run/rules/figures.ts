/** Distances are whole eighths of a pixel, and times are ticks. Recordings depend on all of these. */
export const PX = 8;
export const SECOND = 60;

export const WIDTH = 900 * PX;
/** The far and near sides of the road. */
export const FAR = 220 * PX;
export const NEAR = 450 * PX;
/** Where guests stand, and how far from it the friend still counts as put down safely. */
export const PAVEMENT = 208 * PX;
export const SAFE_LINE = 240 * PX;
/** How far outside the scene things enter and leave. */
export const WINGS = 80 * PX;

export const SCROLL = 10;
export const YARD = SCROLL * SECOND;

export const START_X = 450 * PX;
export const START_Y = 335 * PX;
/** The player keeps this far inside the scene. */
export const MARGIN = 40 * PX;
export const RUN = 24;
export const DIAGONAL_RUN = 17;
export const FULL_HP = 100;

export const FALL_TICKS = 36;
export const IMMUNE_TICKS = 80;
export const TICKS_PER_POOP_POINT = 10;

/** The speed along and across the road. A chaser steers for the player's side of it. */
export const BREEDS = [
  { speed: 12, weave: 5, chases: false },
  { speed: 10, weave: 9, chases: false },
  { speed: 17, weave: 7, chases: true },
];
export const SKID_TICKS = 40;
/** The mean time between cows at the start and at the end of the course. */
export const FIRST_COW_GAP = 250;
export const LAST_COW_GAP = 66;

/**
 * `gap` is the time between cows, in hundredths of the usual, `hit` what one costs, `breeds` how
 * many of the `BREEDS` come, `drift` how fast the friend strays toward a cow, and `clearance`
 * how near a cow may be as he steps in. In a thicker herd it is wider, or saving him would take luck.
 */
export const DIFFICULTIES = {
  easy: { gap: 160, hit: 10, breeds: 2, drift: 1, clearance: [240 * PX, 130 * PX] },
  normal: { gap: 100, hit: 15, breeds: 3, drift: 3, clearance: [240 * PX, 90 * PX] },
  hard: { gap: 90, hit: 20, breeds: 3, drift: 3, clearance: [340 * PX, 150 * PX] },
} as const;

export const LOOKS = 14;
export const FLIGHT_TICKS = 24;
export const BURST_TICKS = 48;
export const TAKEN_TICKS = 36;

export const FRIEND_DELAY = 10 * SECOND;
/** Long enough to run from the left of the scene to the right. */
export const FRIEND_NOTICE = 5 * SECOND;

export const POINTS = { yard: 10, treat: 25, burst: 50, rescue: 250, hp: 5 };

/** Two things touch when their feet are closer than this along and across the road. */
export type Reach = readonly [along: number, across: number];

export const COW_REACH: Reach = [56 * PX, 24 * PX];
export const POOP_REACH: Reach = [32 * PX, 16 * PX];
/** Seven rows of drawn hazards leave no way between them. */
export const DRAWN_POOP_REACH: Reach = [32 * PX, 17 * PX];
export const TREAT_REACH: Reach = [40 * PX, 28 * PX];
export const GRAB_REACH: Reach = [48 * PX, 36 * PX];
