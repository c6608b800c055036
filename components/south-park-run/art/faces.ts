// Makes a figure of a page's own still picture or emoji.
import { isEmoji, isPicture } from '../../core/lists.js';
import { decodedPicture } from '../../kit/own-drawing.js';
import { at, INK, mirrored, paste, print, PURPLE, write, type Artwork } from './paper.js';
import type { Pose } from './person.js';
import { around, label } from './props.js';

/** Emoji fonts draw animals, vehicles and athletes heading left. Others may have writing on them. */
const HEADS_LEFT = /^[🏂-🏎🐀-🐿🚁-🚜🚴-🚶🛴-🛼🦀-🦮]/u;

const PROBE = 96;

/** Where a drawing has ink. A browser does not let another site's picture be read, so it counts whole. */
function trimmed({ box, draw }: Artwork): Artwork {
  const sheet = new OffscreenCanvas(0, 0);
  print({ box, draw }, 1, 'ltr', sheet);
  const { width, height } = sheet;
  let [left, top, right, bottom] = [width, height, 0, 0];
  try {
    sheet
      .getContext('2d')!
      .getImageData(0, 0, width, height)
      .data.forEach((alpha, index) => {
        if (index % 4 < 3 || alpha < 8) return;
        const [x, y] = [(index >> 2) % width, Math.floor(index / 4 / width)];
        [left, top] = [Math.min(left, x), Math.min(top, y)];
        [right, bottom] = [Math.max(right, x + 1), y + 1];
      });
  } catch {
    right = 0;
  }
  return { box: right ? [box[0] + left, box[1] + top, right - left, bottom - top] : box, draw };
}

function drawingOf(face: string): Artwork | undefined {
  if (isEmoji(face)) {
    const glyph = around(PROBE / 2, () => write(INK, face, 64, PROBE));
    return HEADS_LEFT.test(face) ? mirrored(glyph) : glyph;
  }
  if (!isPicture(face)) return label(face, 24, PURPLE);
  const picture = decodedPicture(face);
  if (!picture) return undefined;
  const scale = PROBE / Math.max(picture.width, picture.height);
  const box = [0, 0, picture.width * scale, picture.height * scale] as const;
  return { box, draw: () => paste(picture, box) };
}

const stills = new Map<string, Artwork>();

/** Undefined for a picture that has not loaded. */
function stillOf(face: string): Artwork | undefined {
  const drawing = !stills.has(face) && drawingOf(face);
  if (drawing) stills.set(face, trimmed(drawing));
  return stills.get(face);
}

/** How much of a loaded picture's height lies under the top of its ink, from 0 to 1. */
export const inkedShare = (address: string): number =>
  1 - Math.max(0, stillOf(address)!.box[1] - 1) / drawingOf(address)!.box[3];

export type Size = readonly [width: number, height: number];

/** A figure's size as it stands, and its picture in any pose, with its feet at the origin. */
export interface Figure {
  size: Size;
  draw(pose: Pose, frame: number): Artwork;
}

export function figureOf(face: string, [roomAcross, roomUp]: Size): Figure | undefined {
  const still = stillOf(face);
  if (!still) return undefined;
  const [left, top, across, up] = still.box;
  const scale = Math.min(roomAcross / across, roomUp / up);
  const [width, height] = [across * scale, up * scale];
  return {
    size: [width, height],
    // It has no limbs to move, so the whole of it bounds and rocks.
    draw({ lean = 0, sway = 0, hop = 0 }) {
      const turn = lean / 2 + sway;
      const side = width / 2 + height * Math.abs(turn) + 2;
      const dip = (width / 2) * Math.abs(turn) + 2;
      const standing = (): void => at(-left - across / 2, -top - up, still.draw);
      return {
        box: [-side, -height - dip - hop * 2.5, side * 2, height + dip * 2],
        draw: () => at(0, -hop * 2.5, standing, turn, scale),
      };
    },
  };
}
