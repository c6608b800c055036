interface Box {
  width: number;
  height: number;
  leastHeight: number;
  /** Of the board alone, unless its `size` or `position` says otherwise. */
  ratio: string;
  /** A bare board's least height, if it needs a pad on a phone. */
  leastBare?: number;
}

/** Fits the frame at its natural width, and leaves a square board its room in a narrow column. */
const USUAL: Box = { width: 420, height: 540, leastHeight: 386, ratio: '1/1' };

/** On a phone these games have a pad below the board, so their height cannot shrink as far. */
const BOXES: Record<string, Box> = {
  'snake-game': { ...USUAL, leastHeight: 540 },
  'south-park-run': { width: 900, height: 690, leastHeight: 480, ratio: '18/11', leastBare: 370 },
};

const ROW_HEIGHTS: Record<string, number> = { header: 58, toolbar: 48 };

export const isWide = (tag: string): boolean => (BOXES[tag] ?? USUAL).width > USUAL.width;

/** The game whose box has room for each of these. Snake's is the tallest of the usual width. */
export const roomiestOf = (tags: readonly string[]): string =>
  new Set(tags).size > 1 && tags.some((tag) => BOXES[tag]) ? 'snake-game' : tags[0];

/**
 * The inline style with which a snippet holds a game's place until the script has loaded.
 * The game then fits itself to the box, so the page does not shift whatever its attributes.
 * `ratio` is the board's, as `columns/rows`. `extraHeight` is that of a further row in pixels,
 * which a bare board does not have.
 */
export function reservingStyle(
  tag: string,
  without: readonly string[] = [],
  ratio?: string,
  extraHeight = 0,
): string {
  const box = BOXES[tag] ?? USUAL;
  const rows = Object.keys(ROW_HEIGHTS).filter((row) => without.includes(row));
  const added = extraHeight - (ROW_HEIGHTS[rows[0]] ?? 0);
  const [shape, least] = rows[1]
    ? [ratio ?? box.ratio, box.leastBare]
    : [`${box.width}/${box.height + added}`, box.leastHeight + added];
  // With no least height at all, the text that stands in for a small board would stretch its box.
  const heights = `min-height:${least ? `min(${least}px,100svh)` : 0};max-height:100svh`;
  return `display:block;width:${box.width}px;max-width:100%;aspect-ratio:${shape};${heights}`;
}
