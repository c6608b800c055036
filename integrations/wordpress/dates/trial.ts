// How an owner tries a game whatever its dates.
import { __, sprintf } from './i18n.js';
import { DATE_NAMES, readDates, type Given } from './reading.js';

/** The attributes of a game that is open now, and has the deal that visitors will get on its day. */
export function opened(given: Given): Given {
  const { date } = readDates(given);
  const hasFixedSeed = !/^\s*(random|daily)?\s*$/i.test(given.seed ?? '');
  const kept = Object.entries(given).filter(([name]) => !DATE_NAMES.includes(name));
  return { ...Object.fromEntries(kept), ...(date && !hasFixedSeed && { seed: date }) };
}

/** `zone` is the one that applies on the published page. */
export function trialNote(given: Given, zone: string): string {
  const dates = DATE_NAMES.filter((name) => given[name]?.trim()).map(
    (name) => `${name}="${given[name]}"`,
  );
  /* translators: 1: settings such as date="2027-03-01", 2: a time zone. */
  const note = __(
    'You can play this game here on any day. For visitors it keeps to %1$s, in the time zone %2$s.',
    'arcade-elements',
  );
  return sprintf(note, dates.join(' '), zone);
}
