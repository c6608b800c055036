// A game's older versions, under which its old saves and recordings open.
import { Game } from '../core/game.js';
import { resolveOptions } from '../core/resolve.js';
import type { Rules } from '../core/rules.js';
import { complainer } from './mistakes.js';

/** Each entry of `earlier` as whole rules. One with no `tag` holds only what differed. */
export const earlierOf = ({ earlier = [], ...latest }: Rules): Rules[] =>
  earlier.flatMap((old) => {
    if (!old?.tag) return { ...latest, ...old };
    const { earlier: older, ...own } = old;
    return [own, ...earlierOf({ ...own, earlier: older })];
  });

/** The names that a drawing may read in a world of these rules. */
function namesIn(rules: Rules): string[] {
  const { options, resources } = new Game(rules, resolveOptions(rules, {}, [])).world;
  return Object.entries({ options, resources }).flatMap(([kind, values]) =>
    Object.keys(values).map((name) => `${kind}.${name}`),
  );
}

export function checkEarlier(latest: Rules): void {
  const complain = complainer('defineRules', latest.tag);
  const { earlier = [], tag, version } = latest;
  earlier.forEach((old, index) => {
    if (old.tag !== tag) complain(`earlier has rules of ${old.tag}.`);
    if (old.version >= version) complain(`Each of earlier needs a version below ${version}.`);
    if (earlier.findIndex((each) => each.version === old.version) < index) {
      complain(`earlier has version ${old.version} twice.`);
    }
    const had = namesIn(old);
    const lacking = namesIn(latest).find((name) => !had.includes(name));
    if (lacking)
      complain(`Version ${old.version} needs ${lacking} too: all versions are drawn alike.`);
  });
}
