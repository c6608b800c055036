// Judges what includes/site/checks.php hands out, as the Node server would have when it came.
import { configure } from '../../../components/cabinet/attributes.js';
import { DAY_MS } from '../../../components/cabinet/calendar.js';
import { decode } from '../../../components/core/recording.js';
import type { Rules } from '../../../components/core/rules.js';
import { judge } from '../../referee/judge.js';
import { listOf, rulesOf } from '../../referee/list.js';
import { readName } from '../../referee/names.js';
import type { Circumstances } from '../../referee/play.js';
import { readTerms } from '../../referee/prize-terms.js';
import { refuse } from '../../referee/refusal.js';
import { checkWin } from '../../referee/win.js';

type Terms = Record<string, string>;

export interface Line {
  id: number;
  recording: string;
  /** In milliseconds since 1970. */
  posted: number;
  /** Its list's. */
  terms: Terms;
}

export interface Claim {
  id: number;
  recording: string;
  claimed: number;
  /** The games that have had its prize, with their attributes. */
  offers: { game: string; terms: Terms }[];
}

export interface Name {
  id: string;
  name: string;
}

export interface Verdict {
  id: number | string;
  /** Why it failed. */
  cause?: string;
  /** A line's, if no one else can have played the same by chance. */
  prints?: string[];
  /** A line's game went on after a win, and so may be the same attempt as that. */
  isPlayedOn?: boolean;
  name?: string;
}

/** The site has checked the day and the length. Its idea of a zone may differ from this browser's. */
const around = (time: number, games: readonly Rules[]): Circumstances => ({
  games,
  now: time + DAY_MS,
  graceMs: 3 * DAY_MS,
  maxSteps: Infinity,
});

function verdictOn(id: Verdict['id'], check: () => Partial<Verdict> | void): Verdict {
  try {
    return { id, ...check() };
  } catch (error) {
    return { id, cause: (error as Error).message || `${error}` };
  }
}

export const judgeLine = (line: Line, games: readonly Rules[]): Verdict =>
  verdictOn(line.id, () => {
    const { recording, posted } = line;
    // A list's zone decides no game, and this browser may not know it.
    const terms = { ...line.terms, timezone: 'UTC' };
    const { list, prints, unique, printAtWin } = judge(
      { ...terms, recording },
      around(posted, games),
    );
    if (list.id !== listOf(rulesOf(games, list.game), terms).id) {
      refuse('rules', 'The game was played under other rules than its list’s.');
    }
    const isPlayedOn = !!printAtWin || decode(recording, games).continued;
    return { prints: unique ? prints : [], isPlayedOn };
  });

/** The page played by the default of any attribute that it could not use, so the check does too. */
function checkOffer(
  { recording, claimed }: Claim,
  { game, terms }: Claim['offers'][0],
  games: readonly Rules[],
): void {
  const rules = rulesOf(games, game);
  const { options, settings } = configure(rules, terms);
  const resolved = { ...options, speed: settings.speed } as unknown as Terms;
  const prize = { ...readTerms(rules, { options: resolved }), created: 0 };
  checkWin({ recording, prize }, around(claimed, games));
}

export function judgeClaim(claim: Claim, games: readonly Rules[]): Verdict {
  const verdicts = claim.offers.map((offer) =>
    verdictOn(claim.id, () => checkOffer(claim, offer, games)),
  );
  // The offer that it was played for says best what is wrong.
  const ownOffer = verdicts.find(({ cause }) => !cause?.startsWith('The prize '));
  const passed = verdicts.find(({ cause }) => !cause);
  return passed ?? ownOffer ?? verdicts[0] ?? { id: claim.id, cause: 'The prize is gone.' };
}

export const judgeName = ({ id, name }: Name): Verdict => ({
  ...verdictOn(id, () => void readName(name, { filter: true, blockWord: [], allowWord: [] })),
  name,
});
