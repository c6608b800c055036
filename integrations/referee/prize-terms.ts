// What a win must be to get a prize, from the attributes of the prize's game.
import { configure } from '../../components/cabinet/attributes.js';
import { dateOf, dayNumber } from '../../components/cabinet/calendar.js';
import { opening } from '../../components/cabinet/schedule.js';
import type { Rules } from '../../components/core/rules.js';
import { writtenOptions } from '../../components/core/versions.js';
import { listOf } from './list.js';
import { refuse } from './refusal.js';

export interface PrizeTerms {
  game: string;
  /** As JSON: the rule attributes that a win must have. */
  options: string;
  timezone: string;
  /** As the attributes `from` and `until` are resolved, or empty. */
  opens: string;
  closes: string;
}

/** As typed. `from`, `until` and `timezone` win over those among the game's `options`. */
export interface TypedTerms {
  options?: Record<string, string>;
  from?: string;
  until?: string;
  timezone?: string;
}

/** Only what decides a win is read, so a game's other attributes may be anything. */
export function readTerms(rules: Rules, form: TypedTerms, earlier?: PrizeTerms): PrizeTerms {
  const { options = earlier ? JSON.parse(earlier.options) : {} } = form;
  const names = [...Object.keys(rules.options), 'speed', 'timezone', 'date', 'from', 'until'];
  const given: Record<string, string | undefined> = Object.fromEntries(
    names.map((name) => [name, options[name]]),
  );
  const dated = configure(rules, { date: given.date }).settings.date;
  // A dated game that was begun on its day may be finished after midnight.
  const dayAfter = dated ? dateOf(dayNumber(dated) + 1) : undefined;
  const read = configure(rules, {
    ...given,
    timezone: form.timezone ?? given.timezone ?? earlier?.timezone,
    from: form.from ?? given.from ?? earlier?.opens,
    until: form.until ?? given.until ?? dayAfter ?? earlier?.closes,
  });
  if (read.problems[0]) refuse('prize', read.problems[0].message);
  const { timezone, until, speed } = read.settings;
  const written = [
    ...writtenOptions(rules, read.options),
    ['speed', speed === 'step' ? speed : null],
  ];
  const kept = Object.fromEntries(
    written.filter(([, value]) => value !== null).map(([name, value]) => [name, `${value}`]),
  );
  // It refuses whatever no win could be checked against.
  listOf(rules, kept);
  const opens = opening(read.settings);
  return { game: rules.tag, options: JSON.stringify(kept), timezone, opens, closes: until };
}
