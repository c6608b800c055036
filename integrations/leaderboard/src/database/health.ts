import { sql } from 'kysely';
import { Refusal } from '../../../referee/refusal.js';
import { noteMeta } from './meta.js';
import type { Database } from './tables.js';

/** More than a post needs. */
const PROBE_BYTES = 300_000;

/** A hosted database sleeps when it is left alone, and a free plan lasts only if it does. */
const QUIET_MS = 60_000;

export interface Watched extends Database {
  /** A request has come that may need the database. */
  noteUse(): void;
  /** Fails with the cause, unless a score could be stored now. */
  check(): Promise<void>;
}

async function writeProbe({ write }: Database): Promise<void> {
  await write((queries) => noteMeta(queries, { name: 'probe', value: 'x'.repeat(PROBE_BYTES) }));
  await write((queries) => queries.deleteFrom('arcade_meta').where('name', '=', 'probe').execute());
}

/** A full disk still answers reads, so after a write has failed, only one that works is health. */
export function watchHealth(database: Database, now: () => number): Watched {
  let usedAt = now();
  let hasFailed = false;

  const write: Database['write'] = (work) =>
    database.write(work).catch((error: unknown) => {
      hasFailed ||= !(error instanceof Refusal);
      throw error;
    });

  return {
    ...database,
    write,
    noteUse: () => void (usedAt = now()),
    async check() {
      if (hasFailed) await writeProbe(database);
      else if (database.kind === 'sqlite' || now() - usedAt < QUIET_MS)
        await write((queries) => sql`select 1`.execute(queries));
      hasFailed = false;
    },
  };
}
