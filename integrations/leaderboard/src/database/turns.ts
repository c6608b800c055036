import { sql } from 'kysely';
import type { Database, Queries } from './tables.js';

/** Any number that nothing else in the database locks. */
const LOCK = 2048_1536;

/**
 * A transaction that deletes rows. A reset takes them list by list and the others player by player,
 * so on PostgreSQL it waits to be `alone`, or each could hold what the other needs.
 */
export const deleting = (
  { queries: database, pool }: Database,
  company: 'alone' | 'with others',
  work: (queries: Queries) => Promise<unknown>,
): Promise<void> =>
  database.transaction().execute(async (queries) => {
    const lock = `pg_advisory_xact_lock${company === 'alone' ? '' : '_shared'}`;
    if (pool) await sql.raw(`select ${lock}(${LOCK})`).execute(queries);
    await work(queries);
  });
