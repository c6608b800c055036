// A prize from what its owner typed or pasted, and when it can be claimed.
import { clockIn, timeOf } from '../../../../components/cabinet/calendar.js';
import { ending } from '../../../../components/cabinet/schedule.js';
import type { Rules } from '../../../../components/core/rules.js';
import { tidy } from '../../../../components/core/text.js';
import { LONGEST_PRIZE } from '../../../../components/prize/protocol.js';
import type { Tables } from '../database/tables.js';
import { firstIn, lastIn } from '../../../referee/days.js';
import { rulesOf } from '../../../referee/list.js';
import type { PrizeForm } from '../owners-view.js';
import { readTerms } from '../../../referee/prize-terms.js';
import { Refusal, refuse } from '../../../referee/refusal.js';
import { readCode, readCodes } from '../../../referee/codes.js';

const LONGEST_CONSENT = 500;

export type Prize = Tables['arcade_prizes'];

export interface PrizeChange {
  prize: Prize;
  /** To add to those that it has. */
  codes: string[];
}

export function readPrizeName(typed: string): string {
  const name = typed.length > 2 * LONGEST_PRIZE || /\p{M}{6}/u.test(typed) ? '' : tidy(typed);
  if (!name || name.length > LONGEST_PRIZE || /[\p{Cc}\p{Cs}]/u.test(name)) {
    refuse('prize', `A prize’s name is one line of 1 to ${LONGEST_PRIZE} characters.`);
  }
  return name.toLowerCase().replace(/\s+/g, ' ');
}

function readConsent({ email, consent }: PrizeForm, earlier?: Prize): string | null {
  const words = consent?.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim() ?? earlier?.consent ?? null;
  if (words && words.length > LONGEST_CONSENT) {
    refuse(
      'prize',
      `The words of consent are too long: the limit is ${LONGEST_CONSENT} characters.`,
    );
  }
  const asks = email ?? (!!consent?.trim() || typeof earlier?.consent === 'string');
  return asks ? (words ?? '') : null;
}

/** What the form leaves out stays as it was in the `earlier` prize. */
export function readPrize(
  games: readonly Rules[],
  form: PrizeForm,
  now: number,
  earlier?: Prize,
): PrizeChange {
  const { game = earlier?.game, code, codes } = form;
  if (!game) refuse('prize', 'A new prize needs its game.');
  if (earlier && game !== earlier.game && !form.options) {
    refuse('prize', 'Another game needs its own options.');
  }
  if (code !== undefined && codes !== undefined) {
    refuse('prize', 'A prize has a list of codes, or one code for everyone, and not both.');
  }
  if (!earlier && code === undefined && codes === undefined) {
    refuse('prize', 'A new prize needs a list of codes, or one code for everyone.');
  }
  const usual = codes === undefined ? (earlier?.shared ?? null) : null;
  const prize = {
    name: readPrizeName(form.name),
    ...readTerms(rulesOf(games, game.trim().toLowerCase()), form, earlier),
    consent: readConsent(form, earlier),
    shared: code === undefined ? usual : readCode(code),
    created: earlier?.created ?? now,
  };
  return { prize, codes: codes === undefined ? [] : readCodes(codes) };
}

export function checkOpen({ opens, closes, timezone }: Prize, now: number): void {
  const inWords = (moment: string): string => `${moment.replace('T', ' ')} (${timezone})`;
  if (opens && clockIn(firstIn(timezone), now) < opens) {
    const time = timeOf(firstIn(timezone), opens);
    throw new Refusal('unopened', `This prize opens on ${inWords(opens)}.`, { opens: time });
  }
  if (
    closes &&
    clockIn(lastIn(timezone), now) >= ending({ date: '', from: '', timezone, until: closes })
  ) {
    refuse('ended', `This prize ended on ${inWords(closes)}.`);
  }
}
