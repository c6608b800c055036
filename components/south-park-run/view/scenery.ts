// The strips behind the figures: our snowy town, or the page's own pictures and colours.
import type { Stage } from '../../kit/index.js';
import { decodedPicture } from '../../kit/own-drawing.js';
import { inkedShare } from '../art/faces.js';
import { backdrop, peaks, road } from '../art/landscape.js';
import type { Artwork } from '../art/paper.js';
import { town } from '../art/town.js';

export interface Scenery {
  /** Back to front, each with its speed as a share of the road's. */
  strips: [artwork: Artwork, pace: number][];
  snowy: boolean;
  /** The page's own, or empty. */
  accent: string;
  /** It differs between any two that look different. */
  name: string;
}

/** The style sheet puts the page's colours on the canvas's border, which has no width. */
export function sceneryOf({ settings }: Stage, canvas: HTMLElement): Scenery {
  const { borderTopColor, borderBottomColor, borderLeftColor } = getComputedStyle(canvas);
  const [sky, ground, accent] = [borderTopColor, borderBottomColor, borderLeftColor].map(
    (colour) => (colour === 'rgba(0, 0, 0, 0)' ? '' : colour),
  );
  const pictures = (settings.backdrop as string[]).filter(decodedPicture);
  const { length } = pictures;
  const behind: Scenery['strips'] = length
    ? pictures.map((address, index) => [
        backdrop(decodedPicture(address)!, inkedShare(address), index ? undefined : sky),
        ((index + 1) / length) ** 1.8 * 0.7,
      ])
    : [
        [peaks(sky), 0.2],
        [town, 0.7],
      ];
  return {
    strips: [...behind, [road(ground, !length), 1]],
    snowy: !length,
    accent,
    name: sky + ground + length,
  };
}
