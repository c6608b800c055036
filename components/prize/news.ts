// Puts into words how a claim stands.
import type { Refusal } from '../page/server/protocol.js';
import type { Wording } from '../page/wording.js';
import type { Claimant } from './claimant.js';
import { text } from './text.js';

export interface News {
  words: string;
  /** `spoken` news is already plain to see. */
  kind?: 'spoken' | 'bad';
  /** The server's own words, in English, for an owner who is trying the page. */
  cause?: string;
}

const hasWords = ({ code }: Refusal): boolean => `prize.refused.${code}` in text;

/** Only the owner can mend it, and needs the server's words for that. */
export const isForOwner = (refusal: Refusal): boolean =>
  !hasWords(refusal) || /^(missing|rules)$/.test(refusal.code);

/** By the visitor's own clock. */
const momentText = (time: number, wording: Wording): string =>
  wording.day(time - new Date(time).getTimezoneOffset() * 60_000, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });

function refusalNews(refusal: Refusal, wording: Wording): News {
  const { code, error, opens } = refusal;
  const key = `prize.refused${hasWords(refusal) ? `.${code}` : ''}`;
  const words = wording.say(key, { date: opens ? momentText(opens, wording) : '' });
  return { words, kind: 'bad', cause: isForOwner(refusal) ? error : undefined };
}

export function newsOf(
  { code, hasPrize, busy, outcome, advice }: Claimant,
  wording: Wording,
): News {
  const say = (key: string): string => wording.say(`prize.${key}`, { code: code! });
  if (hasPrize)
    return { words: code! && say(advice === 'copied' ? advice : 'code'), kind: 'spoken' };
  if (advice) return { words: say(advice), kind: 'bad' };
  // Each new try would be spoken if it changed the words.
  if (outcome && !outcome.answer && !outcome.refusal) return { words: say('away') };
  if (busy) return { words: say('claiming') };
  if (outcome?.refusal) return refusalNews(outcome.refusal, wording);
  return { words: outcome ? say('ask') : '', kind: 'spoken' };
}
