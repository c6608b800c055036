// What the owner may do with prizes and their claims, from the command line and their page alike.
import { sql } from 'kysely';
import { clip } from '../../../../components/core/text.js';
import type { OwnersClaim, PrizeSummary, Saved } from '../owners-view.js';
import type { Prize, PrizeChange } from '../prizes/prize.js';
import { refuse } from '../../../referee/refusal.js';
import { holds } from './overview.js';
import type { Database, Queries } from './tables.js';

const CODES_AT_ONCE = 1000;

export const noSuchPrize = (name: string): never =>
  refuse('missing', `There is no prize "${clip(name)}".`);

export async function findPrize(queries: Queries, name: string): Promise<Prize> {
  const prizes = queries.selectFrom('arcade_prizes').selectAll();
  return (await prizes.where('name', '=', name).executeTakeFirst()) ?? noSuchPrize(name);
}

/** It changes nothing, but makes the prize's other claims and changes wait, in any process. */
export const lockPrize = (queries: Queries, name: string): Promise<Prize | undefined> =>
  queries
    .updateTable('arcade_prizes')
    .set(({ ref }) => ({ created: ref('created') }))
    .where('name', '=', name)
    .returningAll()
    .executeTakeFirst();

export async function readPrizes(queries: Queries, name?: string): Promise<PrizeSummary[]> {
  const count = (table: string): ReturnType<typeof sql<number>> =>
    sql<number>`(select count(*) from ${sql.table(table)} where prize = prizes.name)`;
  const prizes = await queries
    .selectFrom('arcade_prizes as prizes')
    .select(['name', 'game', 'options', 'timezone', 'opens as from', 'closes as until'])
    .select(['consent', 'shared as code'])
    .select([count('arcade_codes').as('left'), count('arcade_claims').as('claims')])
    .select(
      sql<string | null>`(
        select code from arcade_codes where prize = prizes.name order by place limit 1
      )`.as('next'),
    )
    .$if(!!name, (query) => query.where('name', '=', name!))
    .orderBy('created', 'desc')
    .orderBy('name')
    .execute();
  return prizes.map((prize) => ({
    ...prize,
    options: JSON.parse(prize.options),
    left: prize.code === null ? prize.left : null,
  }));
}

/** A code that any prize has, or has given, is left out. Gives the number of the others. */
async function addCodes(queries: Queries, prize: string, codes: string[]): Promise<number> {
  let added = 0;
  for (let start = 0; start < codes.length; start += CODES_AT_ONCE) {
    const { numInsertedOrUpdatedRows } = await queries
      .insertInto('arcade_codes')
      .values(codes.slice(start, start + CODES_AT_ONCE).map((code) => ({ code, prize })))
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    added += Number(numInsertedOrUpdatedRows);
  }
  return added;
}

/** Makes or changes a prize. `change` is given the one that has this name, if there is one. */
export const savePrize = (
  database: Database,
  name: string,
  change: (earlier?: Prize) => PrizeChange,
): Promise<Saved> =>
  database.write(async (queries) => {
    const earlier = await lockPrize(queries, name);
    const { prize, codes } = change(earlier);
    await queries
      .insertInto('arcade_prizes')
      .values(prize)
      .onConflict((conflict) => conflict.column('name').doUpdateSet(prize))
      .execute();
    const added = await addCodes(queries, name, codes);
    if (!earlier && codes[0] && !added) {
      refuse('prize', 'Each of these codes belongs to another prize, or has been given already.');
    }
    const [summary] = await readPrizes(queries, name);
    return { ...summary, added, repeated: codes.length - added };
  });

/** Its claims and its unused codes go with it. */
export const deletePrize = (database: Database, name: string): Promise<void> =>
  database.write(async (queries) => {
    if (!(await lockPrize(queries, name))) noSuchPrize(name);
    await queries.deleteFrom('arcade_prizes').where('name', '=', name).execute();
  });

export interface ClaimSearch {
  /** Without it, the claims of every prize. */
  prize?: string;
  /** A part of the e-mail address, the code, or the member's name or id. */
  search?: string;
  before?: number;
  offset?: number;
  limit: number;
}

/** Newest first. */
export async function readClaims(queries: Queries, wanted: ClaimSearch): Promise<OwnersClaim[]> {
  const { prize, search, before, offset = 0, limit } = wanted;
  if (prize) await findPrize(queries, prize);
  const claims = await queries
    .selectFrom('arcade_claims')
    .select(['id as claim', 'prize', 'code', 'claimed', 'email', 'consent', 'member', 'name'])
    .select('erased')
    .$if(!!prize, (query) => query.where('prize', '=', prize!))
    .$if(!!before, (query) => query.where('id', '<', before!))
    .$if(!!search, (query) => query.where(holds(search!, 'email', 'code', 'member', 'name')))
    .orderBy('id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  return claims.map((claim) => ({ ...claim, erased: !!claim.erased }));
}

/** Nothing is left of who claimed it. The code stays used. */
export const eraseClaim = (database: Database, claim: number): Promise<void> =>
  database.write(async (queries) => {
    const { numUpdatedRows } = await queries
      .updateTable('arcade_claims')
      .set({ email: null, consent: null, member: null, name: null, erased: 1 })
      .where('id', '=', claim)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) refuse('missing', `There is no claim ${claim}.`);
    await queries.deleteFrom('arcade_holders').where('claim', '=', claim).execute();
  });
