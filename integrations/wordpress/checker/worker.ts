// Checks the site's waiting games until none is left, away from the thread of the editor's page.
import type { Rules } from '../../../components/core/rules.js';
import { GAMES } from '../../../components/games.js';
import { latestRulesIn } from '../../referee/games.js';
import type { Desk } from '../session/session.js';
import { judgeClaim, judgeLine, judgeName } from './verdicts.js';
import type { Claim, Line, Name, Verdict } from './verdicts.js';

interface Work {
  lines: Line[];
  claims: Claim[];
  names: Name[];
}

type Verdicts = Partial<Record<keyof Work, Verdict[]>>;

/** The editor may leave at any moment, so what has been judged is sent at least this often. */
const MOST_UNSENT_MS = 1000;

async function exchange({ address, nonce }: Desk, body: object): Promise<Work> {
  const headers = { 'content-type': 'application/json', 'x-wp-nonce': nonce };
  const response = await fetch(address, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`The site answered ${response.status}.`);
  return response.json();
}

function judgeSome({ lines, claims, names }: Work, games: readonly Rules[]): Verdicts {
  const began = performance.now();
  const inTime = <Item>(
    items: Item[],
    judge: (item: Item, games: readonly Rules[]) => Verdict,
  ): Verdict[] =>
    items.flatMap((item, index) =>
      index && performance.now() - began > MOST_UNSENT_MS ? [] : judge(item, games),
    );
  return {
    names: names.map(judgeName),
    lines: inTime(lines, judgeLine),
    claims: inTime(claims, judgeClaim),
  };
}

async function checkAll(desk: Desk): Promise<void> {
  const games: Rules[] = Object.values(GAMES);
  for (const address of desk.rules) {
    // Rules that do not load are no verdict on their games, which then go on waiting.
    const exported = await import(/* @vite-ignore */ address).catch((error) => warn(error));
    games.push(...latestRulesIn(exported ?? {}));
  }
  const tags = games.map(({ tag }) => tag);
  for (let verdicts: Verdicts = {}; ;) {
    const work = await exchange(desk, { ...verdicts, games: tags });
    if (!Object.values(work).flat().length) return;
    verdicts = judgeSome(work, games);
  }
}

const warn = (error: Error): void => console.warn(`Arcade Elements cannot check games. ${error}`);

onmessage = ({ data }: MessageEvent<Desk>): Promise<void> =>
  checkAll(data).then(
    () => postMessage(true),
    (error) => (warn(error), postMessage(false)),
  );
