import type { Setting } from '../../components/catalogue/entry.js';
import { MAX_TABLE_LENGTH } from '../../components/core/options.js';

type Room = readonly [width: number, height: number];

/** Each is sharp on a phone at the size that it is drawn. A face is a few kilobytes as text. */
const ROOMS = { tile: [160, 160], cast: [256, 256], scenery: [1800, 640] } as const;
const LARGEST_FILE = 30_000_000;
/** A backdrop's four pictures then fit in one attribute, with the commas between them. */
const LONGEST_ADDRESS = MAX_TABLE_LENGTH / 4 - 10;
const SHRINK_BY = 0.85;

export const roomFor = ({ kind, isCast }: Setting): Room =>
  ROOMS[kind === 'scenery' ? kind : isCast ? 'cast' : 'tile'];

function scaled(picture: HTMLImageElement, scale: number): string {
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = Object.assign(canvas.getContext('2d')!, { imageSmoothingQuality: 'high' });
  pen.drawImage(picture, 0, 0, width, height);
  return canvas.toDataURL('image/webp', 0.8);
}

/** A picture from the author's computer, shrunk into an address that needs no hosting. */
export async function asAddress(file: File, [width, height]: Room): Promise<string> {
  if (file.size > LARGEST_FILE) throw new Error(`${file.name} is over 30 MB.`);
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await picture.decode();
  } catch {
    throw new Error(`${file.name} is not a picture that this browser can read.`);
  } finally {
    URL.revokeObjectURL(picture.src);
  }
  const fit = Math.min(width / picture.width, height / picture.height);
  for (let scale = file.type === 'image/svg+xml' ? fit : Math.min(1, fit); ; scale *= SHRINK_BY) {
    const address = scaled(picture, scale);
    if (address.length <= LONGEST_ADDRESS) return address;
  }
}
