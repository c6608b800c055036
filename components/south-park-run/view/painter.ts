import { mirrored, print, type Artwork } from '../art/paper.js';

export const SCENE = { width: 900, height: 550 };

/** How a sprite is placed, where that is more than upright at its own size. */
export interface Placing {
  turn?: number;
  scale?: number;
  mirror?: boolean;
  /** Which frame it is of the animation that its key names. */
  frame?: number;
  opacity?: number;
}

/** Prints an artwork that is missing. */
export type Order = () => unknown;

interface Sprite {
  image: ImageBitmap;
  box: Artwork['box'];
}

/** Owns the canvas, and prints each artwork once at its density, when it is first needed. */
export class Painter {
  readonly canvas = document.createElement('canvas');
  /** Device pixels to each pixel of the scene, or 0 until the canvas has a size. */
  density = 0;
  /** The way that words run. */
  direction: CanvasDirection = 'ltr';
  /** The frames of each animation, each also mirrored, and the one that was drawn last. */
  readonly #reels = new Map<string, Sprite[] & { latest?: Sprite }>();
  /** How many more sprites this picture has time to print. */
  #allowance = Infinity;
  #context!: CanvasRenderingContext2D;
  /** During a rehearsal, the artworks that it finds to be missing. */
  #missing?: Map<string, Order>;

  resize(width: number): void {
    const density = width / SCENE.width;
    if (density === this.density) return;
    this.density = density;
    this.forget();
  }

  forget(): void {
    this.#reels.clear();
  }

  /** Paints a whole picture. The canvas is opaque, which is cheaper to show, but black until then. */
  paint(draw: () => void, allowance: number): void {
    this.#allowance = allowance;
    const { canvas, density } = this;
    const width = Math.round(SCENE.width * density);
    if (!this.#context || canvas.width !== width) {
      Object.assign(canvas, { width, height: Math.floor(SCENE.height * density) });
      this.#context = canvas.getContext('2d', { alpha: false })!;
    }
    draw();
  }

  /** Goes through a drawing without painting, and gives the artworks that are yet to be printed. */
  rehearse(draw: () => void): Order[] {
    const missing = (this.#missing = new Map());
    draw();
    this.#missing = undefined;
    return [...missing.values()];
  }

  sprite(key: string, make: () => Artwork, frame = 0, mirror = false): Sprite | undefined {
    const reel = this.#reels.get(key) ?? this.#reels.set(key, []).get(key)!;
    const place = frame * 2 + +mirror;
    if (reel[place]) return (reel.latest = reel[place]);
    if (this.#missing)
      return void this.#missing.set(key + place, () => this.sprite(key, make, frame, mirror));
    // With no time left to print a frame, a figure holds its pose until the next picture.
    if (this.#allowance-- < 1 && reel.latest) return reel.latest;
    const artwork = mirror ? mirrored(make()) : make();
    const sheet = new OffscreenCanvas(0, 0);
    print(artwork, this.density, this.direction, sheet);
    // A bitmap is cheaper to draw than a canvas, which may have changed since the last time.
    return (reel.latest = reel[place] = { image: sheet.transferToImageBitmap(), box: artwork.box });
  }

  /** Draws the artwork that `key` names with its origin at a place in the scene. */
  stamp(key: string, make: () => Artwork, x: number, y: number, placing: Placing = {}): void {
    const { density } = this;
    const context = this.#context;
    const { turn = 0, scale = 1, mirror, frame, opacity = 1 } = placing;
    const sprite = this.sprite(key, make, frame, mirror);
    if (!sprite || this.#missing) return;
    const left = Math.round(sprite.box[0] * density);
    const top = Math.round(sprite.box[1] * density);
    // On whole device pixels a sprite is copied as it is, which is sharp and cheap.
    x = Math.round(x * density);
    y = Math.round(y * density);
    if (!turn && scale === 1 && opacity === 1)
      return context.drawImage(sprite.image, x + left, y + top);
    const cos = Math.cos(turn) * scale;
    const sin = Math.sin(turn) * scale;
    context.globalAlpha = Math.max(0, Math.min(1, opacity));
    context.setTransform(cos, sin, -sin, cos, x, y);
    context.drawImage(sprite.image, left, top);
    context.resetTransform();
    context.globalAlpha = 1;
  }

  /** Fills the scene's width with a strip that has moved `offset` to the left. */
  strip(key: string, artwork: Artwork, offset: number): void {
    const image = this.sprite(key, () => artwork)?.image;
    if (!image || this.#missing) return;
    const top = Math.round(artwork.box[1] * this.density);
    let x = -Math.round(offset * this.density) % image.width;
    for (; x < this.canvas.width; x += image.width) this.#context.drawImage(image, x, top);
  }
}
