import { Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import { LRUCache } from 'lru-cache';
import pg from 'pg';
import { migrate } from './migrations.js';
import type { Database } from './tables.js';

const SILENCE_MS = 10_000;

const isPostgres = (address: string): boolean => /^postgres(ql)?:\/\//i.test(address);

async function openSqlite(file: string, mustExist: boolean): Promise<Database> {
  // Loaded on demand, so that PostgreSQL needs no compiled module.
  const { default: Sqlite } = await import('better-sqlite3');
  const sqlite = new Sqlite(file, { fileMustExist: mustExist });
  sqlite.pragma('journal_mode = wal');
  // A score is on the disk before it is acknowledged.
  sqlite.pragma('synchronous = full');
  // Kysely prepares every query afresh, which takes longer than running most of them.
  const statements = new LRUCache<string, ReturnType<typeof sqlite.prepare<unknown[]>>>({
    max: 100,
    memoMethod: (text) => sqlite.prepare(text),
  });
  const database = {
    prepare: (text: string) => statements.memo(text),
    close: () => sqlite.close(),
  };
  return { queries: new Kysely({ dialect: new SqliteDialect({ database }) }) };
}

function openPostgres(connectionString: string): Database {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    // A process that hangs must not hold a player's row for ever.
    idle_in_transaction_session_timeout: 30_000,
  });
  // A lost connection fails its query, which is logged. Unheard, it would also end the process.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return { queries: new Kysely({ dialect: new PostgresDialect({ pool }) }), pool };
}

/**
 * Ends a connection that a request has held for too long. pg's own `query_timeout` would put it back
 * in the pool, perhaps in the middle of a transaction.
 */
export function hangUpWhenSilent(pool: pg.Pool): void {
  const timers = new WeakMap<object, NodeJS.Timeout>();
  pool.on('acquire', (client) =>
    timers.set(
      client,
      setTimeout(() => client.end(), SILENCE_MS),
    ),
  );
  pool.on('release', (_, client) => clearTimeout(timers.get(client)));
}

/** Opens a SQLite file or a `postgres://` address, and brings its tables up to date. */
export async function openDatabase(address: string, mustExist = false): Promise<Database> {
  let database: Database | undefined;
  try {
    if (!isPostgres(address) && address.includes('://')) {
      throw new Error('It is neither a file nor a postgres:// address');
    }
    database = isPostgres(address) ? openPostgres(address) : await openSqlite(address, mustExist);
    await migrate(database);
    return database;
  } catch (cause) {
    await database?.queries.destroy();
    const { message, code } = cause as NodeJS.ErrnoException;
    const withoutSecrets = address.replace(/(?<=:\/\/).*@|\?.*/g, '');
    throw new Error(`The database ${withoutSecrets} cannot be opened. ${message || code}.`, {
      cause,
    });
  }
}
