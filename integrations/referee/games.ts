// The rules in a module that a game's build wrote.
import type { Rules } from '../../components/core/rules.js';
import { completeRules } from '../../components/kit/define-rules.js';
import { rulesIn } from '../../components/kit/recognise.js';

export function latestRulesIn(exported: object): Rules[] {
  const found = [...new Set(Object.values(exported).flatMap((each) => rulesIn(each) ?? []))];
  const latest = found.filter(
    (rules) =>
      !found.some(({ earlier }) =>
        earlier?.some(({ tag, version }) => tag === rules.tag && version === rules.version),
      ),
  );
  // Checked again by our own kit, which may be older than the game's.
  return latest.map(completeRules);
}
