import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Stage } from '../../kit/index.js';
import { cow } from '../art/cow.js';
import { GUESTS } from '../art/guests.js';
import { friend } from '../art/heroes.js';
import { print, type Artwork } from '../art/paper.js';
import { CHEER, person } from '../art/person.js';
import { named } from '../text.js';

const TIPS: [key: string, picture: Artwork][] = [
  ['runner.dodge', cow(1, 2)],
  ['runner.toss', person(GUESTS[0], CHEER[1])],
  ['runner.protect', friend(CHEER[0])],
];

/** It takes its shape now and is painted in a task of its own, to keep the page's load short. */
function thumbnail(picture: Artwork, { far }: Stage): HTMLCanvasElement {
  const [, , width, height] = picture.box;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  if (!far) setTimeout(() => print(picture, devicePixelRatio / 2, 'ltr', canvas));
  return canvas;
}

/** The three things to do, each beside the figure that it is about. */
export const intro = (_: unknown, stage: Stage): TemplateResult =>
  html`<div class="tips">
      ${TIPS.map(
        ([key, picture]) =>
          html`<p>
            ${guard([stage.far], () => thumbnail(picture, stage))}<span>${named(stage, key)}</span>
          </p>`,
      )}
    </div>
    ${stage.padded ? nothing : html`<p class="keys">${stage.say('runner.keys')}</p>`}`;
