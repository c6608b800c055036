import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Stage } from '../../shell/presentation.js';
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

/** The three things to do, each beside the figure that it is about. */
export const intro = (stage: Stage): TemplateResult =>
  html`<div class="tips">
      ${TIPS.map(
        ([key, picture]) =>
          html`<p>
            ${guard([], () => print(picture, devicePixelRatio / 2))}<span
              >${named(stage, key)}</span
            >
          </p>`,
      )}
    </div>
    ${stage.padded ? nothing : html`<p class="keys">${stage.say('runner.keys')}</p>`}`;
