// How much one client may do in a minute or a day. All of a server's processes count together.
import { sql } from 'kysely';
import { digest } from '../../../referee/digest.js';
import { Refusal, type Code } from '../../../referee/refusal.js';
import type { Queries, Tables } from './tables.js';

export interface Allowance {
  /** What is counted, and for whom. Only a hash of it is stored. */
  name: string;
  limit: number;
  lastsMs: number;
  refusal: [code: Code, message: string];
}

/** Refuses what would go past the limit. A transaction that is rolled back has spent nothing. */
export async function spend(
  queries: Queries,
  { name, limit, lastsMs, refusal }: Allowance,
  now: number,
  amount = 1,
): Promise<void> {
  const { rows } = await sql<Tables['arcade_allowances']>`
    insert into arcade_allowances as held values (${digest(name, 16)}, ${amount}, ${now + lastsMs})
    on conflict (id) do update set
      spent = case when held.ends > ${now} then held.spent else 0 end + excluded.spent,
      ends = case when held.ends > ${now} then held.ends else excluded.ends end
    returning spent, ends`.execute(queries);
  const [{ spent, ends }] = rows;
  if (spent > limit) throw new Refusal(...refusal, { retryAfter: Math.ceil((ends - now) / 1000) });
}

export const forgetEnded = (queries: Queries, now: number): Promise<unknown> =>
  queries.deleteFrom('arcade_allowances').where('ends', '<=', now).execute();
