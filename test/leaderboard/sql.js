import { serverPackage } from './process.js';

/** Runs statements on a database itself, and gives the rows of a `select`. */
export async function runSql(database, text) {
  if (!database.startsWith('postgres:')) {
    const sqlite = new (serverPackage('better-sqlite3'))(database);
    const rows = /^select/.test(text) ? sqlite.prepare(text).all() : sqlite.exec(text);
    sqlite.close();
    return rows;
  }
  const client = new (serverPackage('pg').Client)(database);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}
