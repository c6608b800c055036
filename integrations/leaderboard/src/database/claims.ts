// Gives a winner a code: in one transaction, and the same one however often they ask.
import { today } from '../../../../components/cabinet/calendar.js';
import { digest } from '../../../referee/digest.js';
import { ROWS_BYTES, type Allowances } from '../limits.js';
import type { Member } from '../members.js';
import { mailboxOf } from '../prizes/email.js';
import type { Prize } from '../prizes/prize.js';
import { refuse } from '../../../referee/refusal.js';
import { spend } from './allowances.js';
import { lockPrize, noSuchPrize } from './prizes.js';
import type { Database, Queries } from './tables.js';

export interface Claimant {
  /** The browser's, or else the member's own. */
  player: string;
  member?: Member;
}

export interface Winner extends Claimant {
  email?: string;
  /** Stands for the win, if chance cannot explain that another has the same. */
  print?: string;
  now: number;
  allowances: Allowances;
}

interface Held {
  id: number;
  code: string;
  member: string | null;
}

const heldBy = (queries: Queries, prize: string, holder: string): Promise<Held | undefined> =>
  queries
    .selectFrom('arcade_holders as holders')
    .innerJoin('arcade_claims', 'id', 'claim')
    .select(['id', 'code', 'member'])
    .where((row) => row.and({ 'holders.prize': prize, holder }))
    .executeTakeFirst();

/** A second member at one browser is someone else, but a guest who signs in is not. */
export async function findHeld(
  queries: Queries,
  prize: string,
  { player, member }: Claimant,
): Promise<Held | undefined> {
  const own = member && (await heldBy(queries, prize, member.player));
  const browsers = own ? undefined : await heldBy(queries, prize, player);
  if (!browsers?.member) return own ?? browsers;
  // Whoever uses the browser next must neither see a member's code, nor win a second by signing out.
  return member
    ? undefined
    : refuse('members', 'A member has this browser’s code. Please sign in.');
}

async function hold(
  queries: Queries,
  prize: string,
  { id, code, member: known }: Held,
  { player, member }: Claimant,
  more: (string | undefined)[] = [],
): Promise<string> {
  const holders = [...new Set([player, member?.player, ...more])].filter((holder) => !!holder);
  await queries
    .insertInto('arcade_holders')
    .values(holders.map((holder) => ({ prize, holder: holder!, claim: id })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if (member && !known) {
    const signed = { member: member.sub, name: member.name };
    await queries.updateTable('arcade_claims').set(signed).where('id', '=', id).execute();
  }
  return code;
}

/** The code that the claimant has already, which is then theirs on any device if they are a member. */
export const claimAgain = (
  database: Database,
  prize: string,
  claimant: Claimant,
): Promise<string | undefined> =>
  database.write(async (queries) => {
    await lockPrize(queries, prize);
    const held = await findHeld(queries, prize, claimant);
    return held && hold(queries, prize, held, claimant);
  });

const runOut = (): never => refuse('gone', 'All of this prize’s codes have been given out.');

const nextCode = (queries: Queries, { name }: Prize): Promise<{ code: string } | undefined> =>
  queries
    .selectFrom('arcade_codes')
    .select('code')
    .where('prize', '=', name)
    .orderBy('place')
    .limit(1)
    .executeTakeFirst();

/** No one is asked for an address when there is nothing left to give for it. */
export async function checkCodesLeft(queries: Queries, prize: Prize): Promise<void> {
  if (prize.shared === null && !(await nextCode(queries, prize))) runOut();
}

async function newClaim(queries: Queries, prize: Prize, { email, now }: Winner): Promise<Held> {
  const code = prize.shared ?? (await nextCode(queries, prize))?.code ?? runOut();
  await queries.updateTable('arcade_codes').set({ prize: null }).where('code', '=', code).execute();
  const day = today(prize.timezone === 'local' ? 'UTC' : prize.timezone, now);
  return queries
    .insertInto('arcade_claims')
    .values({ prize: prize.name, code, claimed: now, day, email, consent: email && prize.consent })
    .returning(['id', 'code', 'member'])
    .executeTakeFirstOrThrow();
}

async function checkNotBanned(queries: Queries, { player, member }: Claimant): Promise<void> {
  const banned = await queries
    .selectFrom('arcade_players')
    .select('id')
    .where('id', '=', member?.player ?? player)
    .where('banned', '=', 1)
    .executeTakeFirst();
  if (banned) refuse('banned', 'The owner of this prize has banned you.');
}

export const award = (database: Database, name: string, winner: Winner): Promise<string> =>
  database.write(async (queries) => {
    const { email, print, now, allowances } = winner;
    const prize = (await lockPrize(queries, name)) ?? noSuchPrize(name);
    const held = await findHeld(queries, name, winner);
    if (held) return hold(queries, name, held, winner);

    await checkNotBanned(queries, winner);
    const mailbox = email && digest(`mailbox ${mailboxOf(email)}`, 24);
    const ofMailbox = mailbox ? await heldBy(queries, name, mailbox) : undefined;
    if (!ofMailbox && print && (await heldBy(queries, name, print))) {
      refuse('taken', 'Someone else has already claimed the prize with this very game.');
    }
    const claim = ofMailbox ?? (await newClaim(queries, prize, winner));
    // An address that has a code counts too, so that no one can try a list of addresses.
    if (prize.shared === null) await spend(queries, allowances.claims(name), now);
    await spend(queries, allowances.room, now, ROWS_BYTES);
    return hold(queries, name, claim, winner, [mailbox, print]);
  });
