// The elements that the loader looks after.
import { USUAL_BOX } from '../catalogue/box.js';
import type { Box } from '../catalogue/entry.js';
import { kitTags } from './settings.js';

/** The build writes this in, from the catalogue. */
declare const SHIPPED_BOXES: Readonly<Record<string, Box>>;

const BOXES = SHIPPED_BOXES;

export const PACK = 'arcade-levels';
export const LEADERBOARD = 'arcade-leaderboard';

/** Their scripts run in this order, so that a pack and a list are listening before a game starts. */
export const TAGS = [...new Set([PACK, LEADERBOARD, ...Object.keys(BOXES), ...kitTags])];

export const boxOf = (tag: string): Box => BOXES[tag] ?? USUAL_BOX;

export const isGame = ({ localName }: Element): boolean =>
  localName !== PACK && localName !== LEADERBOARD;

export const elementsInPage = (): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(TAGS.join()),
];
