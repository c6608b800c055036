// Keeps the design in the page's address, after the section's name: `#make?game=snake-game&size=9`.
// A fragment never reaches a server, so it can be as long as a design with pictures needs.
import type { Texts } from './draft.js';

const SECTION = /^#([\w-]*)(?:\?|$)/;

/** A browser ignores or refuses many changes in quick succession, so the last is made again. */
const SETTLE_MS = 400;

export function textsInFragment(hash: string): Texts {
  const query = SECTION.test(hash) ? hash.replace(SECTION, '') : '';
  return Object.fromEntries(new URLSearchParams(query));
}

const fragmentOf = (texts: Texts, section = 'make'): string =>
  `#${section}?${new URLSearchParams(texts)}`;

export class Bookmark {
  #texts: Texts = textsInFragment(location.hash);
  #timer?: number;

  /** `show` is called with the design in the address, now and whenever Back or a link changes it. */
  constructor(show: (texts: Texts) => void) {
    const arrive = (): void => {
      show(this.#texts);
      const section = SECTION.exec(location.hash)?.[1] ?? '';
      // The browser finds no element with the whole fragment for its id.
      if (!history.state)
        requestAnimationFrame(() => document.getElementById(section)?.scrollIntoView());
    };
    addEventListener('popstate', () => {
      const texts = textsInFragment(location.hash);
      const section = SECTION.exec(location.hash)?.[1];
      clearTimeout(this.#timer);
      if (texts.game || history.state) {
        this.#texts = texts;
        arrive();
      } else if (section && this.#texts.game) this.#write('replaceState', section);
    });
    if (this.#texts.game) arrive();
  }

  /** Back undoes a `step`, such as a ready-made look; typing makes none. */
  keep(texts: Texts, step: boolean): void {
    // Marked, so that coming back to an address with no design is not taken for following a link.
    if (step) history.replaceState('designed', '');
    this.#texts = texts;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#write('replaceState'), SETTLE_MS);
    this.#write(step ? 'pushState' : 'replaceState');
  }

  #write(method: 'pushState' | 'replaceState', section?: string): void {
    try {
      history[method]('designed', '', fragmentOf(this.#texts, section));
    } catch {
      // Safari's refusal.
    }
  }
}
