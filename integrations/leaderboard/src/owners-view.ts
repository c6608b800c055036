// What the owner sees and sets, on their page and on the command line.
import type { TypedTerms } from '../../referee/prize-terms.js';

export const LINE_STATES = ['best', 'lesser', 'hidden', 'banned'] as const;

export interface ListSummary {
  id: string;
  game: string;
  board: string;
  rules: string;
  players: number;
  /** The day of its newest line. */
  latest: string | null;
}

export interface OwnersLine {
  line: number;
  list: string;
  player: string;
  name: string;
  /** What visitors see in place of the name, if the owner has replaced it. */
  alias: string | null;
  score: number;
  day: string;
  posted: number;
  /** A player's `best` is on the tab for all time, and a `lesser` one at most on its day's or week's. */
  state: (typeof LINE_STATES)[number];
}

export interface Ban {
  player: string;
  /** Empty once the player has removed their scores. */
  name: string;
  /** Null for a ban from the first database, which kept no time. */
  since: number | null;
}

export interface DayCount {
  day: string;
  players: number;
  claims: number;
}

export interface PrizeForm extends TypedTerms {
  name: string;
  game?: string;
  email?: boolean;
  consent?: string;
  /** A list, to add to those that the prize has. */
  codes?: string;
  /** One for everyone. */
  code?: string;
}

export interface PrizeSummary {
  name: string;
  game: string;
  options: Record<string, string>;
  timezone: string;
  from: string;
  until: string;
  /** Null if no e-mail address is asked for. */
  consent: string | null;
  code: string | null;
  /** Null if there is one code for everyone. */
  left: number | null;
  /** The code of the list that is given next. */
  next: string | null;
  claims: number;
}

export interface Saved extends PrizeSummary {
  added: number;
  /** The codes that were left out: they were there twice, are a prize's already, or have been given. */
  repeated: number;
}

export interface OwnersClaim {
  claim: number;
  prize: string;
  code: string;
  claimed: number;
  email: string | null;
  consent: string | null;
  /** The site's id and name for a member. */
  member: string | null;
  name: string | null;
  erased: boolean;
}

const codes = (count: number): string =>
  `${count.toLocaleString('en')} code${count === 1 ? '' : 's'}`;

export function savedText({ name, code, left, next, added, repeated }: Saved): string {
  return [
    `The prize "${name}" is saved.`,
    added && `${codes(added)} added.`,
    repeated && `${codes(repeated)} left out, as repeated or used before.`,
    code
      ? `Every winner gets ${code}.`
      : `${codes(left!)} left${next ? `, and the next is ${next}` : ''}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
