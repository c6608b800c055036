type Box = [width: number, ratio: string, leastHeight: number];

/** Fits the frame at its natural width, and leaves a square board its room in a narrow column. */
const USUAL: Box = [420, '7/9', 386];

/** On a phone these games have a pad below the board, so their height cannot shrink as far. */
const BOXES: Record<string, Box> = {
  'snake-game': [420, '7/9', 540],
  'south-park-run': [900, '30/23', 480],
};

/**
 * The inline style with which a snippet holds a game's place until the script has loaded.
 * The game then fits itself to the box, so the page does not shift whatever its attributes.
 */
export function reservingStyle(tag: string): string {
  const [width, ratio, leastHeight] = BOXES[tag] ?? USUAL;
  const heights = `min-height:min(${leastHeight}px,100svh);max-height:100svh`;
  return `display:block;width:${width}px;max-width:100%;aspect-ratio:${ratio};${heights}`;
}
