// Visitors' saves are under these keys, so nothing here may change. A new setting needs no listing:
// the game itself adds its rules to the key, and a site may change all else without losing a save.
import type { Look } from '../../components/catalogue/look.js';
import type { Pair } from './pairs.js';

const COUNTED = `seed size goal position moves time goal-score spawn walls obstacles players
  acceleration apples speed theme sound without pad autoplay save save-key friend replay
  background text accent accent-text board radius font lang`.split(/\s+/);

/** A game ignored these names before it gained them, so they were in none of its keys. */
const GAINED: Record<string, string[]> = { 'south-park-run': ['position', 'goal-score'] };

const UNCOUNTED_WORDS: Record<string, RegExp> = {
  without: /^(restart|help|header|toolbar|archive)$/i,
  autoplay: /^loop$/i,
};

function withCountedWords([name, value]: Pair): Pair[] {
  const words = value.match(/[^\s,;]+/g) ?? [];
  const kept = words.filter((word) => !UNCOUNTED_WORDS[name]?.test(word));
  if (kept.length === words.length) return [[name, value]];
  return kept[0] ? [[name, kept.join(/[\s,;]+/.exec(value.trim())![0])]] : [];
}

/** The attributes count as they were written, and the look as it was read. */
export function saveQuery(tag: string, attributes: Pair[], look: Look, lang: string): string {
  const pairs: Pair[] = [...attributes, ...Object.entries(look), ['lang', lang]];
  const query = new URLSearchParams(
    pairs
      .filter(([name]) => COUNTED.includes(name) && !GAINED[tag]?.includes(name))
      .flatMap(withCountedWords),
  );
  query.sort();
  return `${query}`;
}
