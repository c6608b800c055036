// Scissors and glue. Shapes are SVG path text, in pixels of the 900×550 scene.
import { indexes } from '../../core/grid.js';

export const WHITE = '#fff';
export const CREAM = '#fff3dc';
export const INK = '#2b2540';
export const RED = '#e5433d';
export const ORANGE = '#f78c2c';
export const GOLD = '#ffcb2f';
export const GREEN = '#2f9e63';
export const TEAL = '#17a5ab';
export const BLUE = '#3267d6';
export const PURPLE = '#8a4fd8';
export const PINK = '#ff9db4';
export const BROWN = '#7a4a2e';
export const FROST = '#d9e6f7';

/** A colour and a shape to cut from it, or with a width, a strip laid along the shape. */
export type Piece = readonly [colour: string, shape: string, width?: number];

/** A drawing, and the box around its origin that holds it. */
export interface Artwork {
  box: readonly [left: number, top: number, width: number, height: number];
  /** It covers its whole box, and so can be copied without blending. */
  opaque?: boolean;
  draw(): void;
}

let pen: CanvasRenderingContext2D;

/** Fills a canvas with an artwork, at `density` device pixels to each of the scene's. */
export function print(
  { box, opaque, draw }: Artwork,
  density: number,
  direction: CanvasDirection,
  canvas: HTMLCanvasElement | OffscreenCanvas,
): void {
  const [left, top, width, height] = box.map((side) => Math.round(side * density));
  pen = Object.assign(canvas, { width: width || 1, height: height || 1 }).getContext('2d', {
    alpha: !opaque,
  }) as typeof pen;
  pen.setTransform(density, 0, 0, density, -left, -top);
  pen.direction = direction;
  pen.imageSmoothingQuality = 'high';
  pen.lineCap = pen.lineJoin = 'round';
  draw();
}

/** Paints flat, as a crayon would. */
export function paint(...[colour, shape, width]: Piece): void {
  const path = new Path2D(shape);
  pen.fillStyle = pen.strokeStyle = colour;
  if (!width) return pen.fill(path);
  pen.lineWidth = width;
  pen.stroke(path);
}

/** Glues a piece on. Two faint copies make its shadow, at a fraction of the cost of a blur. */
export function cut(...[colour, shape, width]: Piece): void {
  for (const drop of [1, 2.2]) at(drop / 2, drop, () => paint('#2b25401f', shape, width));
  paint(colour, shape, width);
}

export function glue(pieces: readonly Piece[] = []): void {
  for (const piece of pieces) cut(...piece);
}

/** Lays tracing paper over all that has been drawn, which sets it back from the figures. */
export function mist(colour: string): void {
  pen.globalCompositeOperation = 'source-atop';
  paint(colour, block(0, 0, 1500, 550));
}

/** Draws with the origin moved, then turned clockwise in radians and scaled. */
export function at(x: number, y: number, draw: () => void, turn = 0, scale = 1): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** The same drawing at a larger size, which stays sharp where a stretched sprite would not. */
export const enlarged = (
  { box: [left, top, width, height], draw }: Artwork,
  by: number,
): Artwork => ({
  box: [left * by, top * by, width * by, height * by],
  draw: () => at(0, 0, draw, 0, by),
});

/** The same drawing facing the other way. Flipping a sprite costs twenty times a plain copy. */
export const mirrored = ({ box: [left, top, width, height], draw }: Artwork): Artwork => ({
  box: [-left - width, top, width, height],
  draw() {
    pen.scale(-1, 1);
    draw();
  },
});

export function paste(picture: HTMLImageElement, box: Artwork['box']): void {
  pen.drawImage(picture, ...box);
}

/** Lines the foot of the sheet with copies, each on whole device pixels so that no seam shows. */
export function tile(picture: HTMLImageElement, copies: number, share: number): void {
  const { width, height } = pen.canvas;
  const edge = (copy: number): number => Math.round((width * copy) / copies);
  pen.resetTransform();
  for (const copy of indexes(copies)) {
    paste(picture, [edge(copy), height * (1 - share), edge(copy + 1) - edge(copy), height * share]);
  }
}

/** Writes centred text, squeezed to fit `width`. */
export function write(colour: string, text: string, size: number, width: number): void {
  pen.font = `800 ${size}px system-ui,sans-serif`;
  pen.textAlign = 'center';
  pen.fillStyle = colour;
  pen.fillText(text, 0, size * 0.36, width);
}

export function textWidth(text: string, size: number): number {
  const ruler = new OffscreenCanvas(0, 0).getContext('2d')!;
  ruler.font = `800 ${size}px system-ui,sans-serif`;
  return ruler.measureText(text).width;
}

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 0 .01z`;

export const block = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** Several shapes as one. */
export const repeat = (count: number, shape: (index: number) => string): string =>
  indexes(Math.floor(count))
    .map((index) => shape(index))
    .join('');

export const star = (x: number, y: number, outer: number, inner = outer / 2, points = 5): string =>
  repeat(points * 2, (index) => {
    const angle = (index * Math.PI) / points;
    const reach = index % 2 ? inner : outer;
    return `${index ? 'L' : 'M'}${x + Math.sin(angle) * reach} ${y - Math.cos(angle) * reach}`;
  });

/** A number from 0 to 1 that looks like chance but is always the same for an index. */
export const scatter = (index: number): number => Math.abs(Math.sin(index * 12.99) * 4375.85) % 1;
