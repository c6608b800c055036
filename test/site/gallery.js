// What the tests of the gallery's pages share.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { fromRoot } from '../../scripts/project.js';
import { visit } from '../support/page.js';
import { address } from './site.js';

export const GALLERY = `${address}demo/gallery/`;
export const SCREENS = {
  phone: { touch: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};
export const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

/** Opens a page with a clock that stands still, an hour after `time`, until the test moves it. */
export const visitStopped = (name, screen, time = 0, options = {}) =>
  visit(`${GALLERY}${name}.html`, {
    ...SCREENS[screen],
    ...options,
    async beforeLoad(page) {
      await page.clock.install({ time });
      await page.clock.pauseAt(time + 3_600_000);
    },
  });

/** No axe violation, the games included, and nothing in the console. */
export async function assertSound({ page, errors, messages }) {
  await page.evaluate(readFileSync(fromRoot('node_modules/axe-core/axe.min.js'), 'utf8'));
  const violations = await page.evaluate(async () => {
    // A card that is fading in has not reached its contrast.
    for (const { shadowRoot } of document.querySelectorAll('*')) {
      shadowRoot?.getAnimations().forEach((animation) => animation.finish());
    }
    // Axe waits on timers, and the game's frames must stay stopped.
    const stopped = window.setTimeout;
    window.setTimeout = (work) => queueMicrotask(work);
    const { violations } = await window.axe.run({ preload: false });
    window.setTimeout = stopped;
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  assert.deepEqual([violations, errors, messages], [[], [], []]);
}
