import { print, type Artwork } from '../art/paper.js';

export const SCENE = { width: 900, height: 550 };

/** How a sprite is placed, where that is more than upright at its own size. */
export interface Placing {
  turn?: number;
  scale?: number;
  mirror?: boolean;
  opacity?: number;
}

interface Sprite {
  image: HTMLCanvasElement;
  box: Artwork['box'];
}

/** Owns the canvas, and prints each artwork once at its density, when it is first needed. */
export class Painter {
  readonly canvas = document.createElement('canvas');
  /** Device pixels to each pixel of the scene, or 0 until the canvas has a size. */
  density = 0;
  readonly #context = this.canvas.getContext('2d', { alpha: false })!;
  readonly #sprites = new Map<string, Sprite>();

  resize(width: number): void {
    if (this.density && width === this.canvas.width) return;
    this.density = width / SCENE.width;
    this.canvas.width = width;
    this.canvas.height = Math.floor(SCENE.height * this.density);
    this.#sprites.clear();
  }

  sprite(key: string, make: () => Artwork): Sprite {
    let sprite = this.#sprites.get(key);
    if (!sprite) {
      const artwork = make();
      this.#sprites.set(key, (sprite = { image: print(artwork, this.density), box: artwork.box }));
    }
    return sprite;
  }

  /** Draws the artwork that `key` names with its origin at a place in the scene. */
  stamp(key: string, make: () => Artwork, x: number, y: number, placing?: Placing): void {
    const { density } = this;
    const context = this.#context;
    const { image, box } = this.sprite(key, make);
    const left = Math.round(box[0] * density);
    const top = Math.round(box[1] * density);
    if (!placing) {
      // On whole device pixels a sprite is copied as it is, which is sharp and cheap.
      context.drawImage(image, Math.round(x * density) + left, Math.round(y * density) + top);
      return;
    }
    const { turn = 0, scale = 1, mirror, opacity = 1 } = placing;
    context.save();
    context.globalAlpha = Math.max(0, Math.min(1, opacity));
    context.translate(Math.round(x * density), Math.round(y * density));
    context.rotate(turn);
    context.scale(mirror ? -scale : scale, scale);
    context.drawImage(image, left, top);
    context.restore();
  }

  /** Fills the scene's width with a strip that has moved `offset` to the left. */
  strip(key: string, artwork: Artwork, offset: number): void {
    const { image, box } = this.sprite(key, () => artwork);
    const top = Math.round(box[1] * this.density);
    let x = -Math.round(offset * this.density) % image.width;
    for (; x < this.canvas.width; x += image.width) this.#context.drawImage(image, x, top);
  }
}
