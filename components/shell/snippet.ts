/** Fits the frame at 420 px, and leaves a square board its room in a narrower column. */
const TILES = 'width:420px;aspect-ratio:7/9;min-height:min(386px,100svh)';

/** A phone shows a narrower board with a pad below it, which needs much the same height. */
const BOXES: Record<string, string> = {
  'snake-game': 'width:420px;height:546px',
  'south-park-run': 'width:900px;aspect-ratio:900/666;min-height:min(460px,100svh)',
};

/**
 * The inline style with which a snippet holds a game's place until the script has loaded.
 * The game then fits itself to the box, so the page does not shift whatever its attributes.
 */
export function reservingStyle(tag: string): string {
  return `display:block;${BOXES[tag] ?? TILES};max-width:100%;max-height:100svh`;
}
