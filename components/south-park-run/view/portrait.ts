import type { Stage } from '../../kit/index.js';
import { print } from '../art/paper.js';
import { STAND } from '../art/person.js';
import type { Actor } from './cast.js';

/** In CSS pixels: the highest that the style sheet shows one. */
const HEIGHT = 56;

/** It takes its shape now and is painted in a task of its own, to keep the page's load short. */
export function portrait(actor: Actor, { far }: Stage): HTMLCanvasElement {
  const picture = actor.draw(STAND, 2);
  const [, , width, height] = picture.box;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  if (!far) setTimeout(() => print(picture, (devicePixelRatio * HEIGHT) / height, 'ltr', canvas));
  return canvas;
}
