import { games } from '../../demo/games.js';

/** Text that HTML, Markdown, Liquid, Hugo, WordPress or an address would each take for its own. */
export const AWKWARD = `a "b" 'c' “d” <i>&amp; *e* _f_ -- ... [g] {{< h >}} {% i %} #+% é`;

/** What the configurator would hand to a snippet. */
export function design(tag, base, changes = {}) {
  const game = games.find(({ rules }) => rules.tag === tag);
  return { game, base: `${base}/`, attributes: {}, look: {}, width: '', lang: '', ...changes };
}
