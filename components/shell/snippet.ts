/** Each game's natural width in pixels, and the height of its frame at that width. */
const FRAMES: Record<string, [width: number, height: number]> = {
  'south-park-run': [900, 690],
  'threes-1536': [420, 660],
};

/** The inline style with which a snippet holds a game's place until the script has loaded. */
export function reservingStyle(tag: string): string {
  const [width, height] = FRAMES[tag] ?? [420, 540];
  return `display:block;width:${width}px;max-width:100%;aspect-ratio:${width}/${height}`;
}
