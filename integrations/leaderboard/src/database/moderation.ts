// What the owner may change of lists and players, from the command line and from their page alike.
import { setTimeout } from 'node:timers/promises';
import { sql, type Updateable } from 'kysely';
import { clip } from '../../../../components/core/text.js';
import { refuse } from '../../../referee/refusal.js';
import { findList } from './overview.js';
import { rebuildStandings } from './standings.js';
import type { Database, Queries, Tables } from './tables.js';
import { inTurn } from './turns.js';

const ROWS_AT_ONCE = 2000;
/** Long enough for a waiting post, in any process, to have its turn. */
const BREATH_MS = 15;

/** What belongs to a list, in the order in which it goes, with the columns that name a row. */
const PARTS_OF_A_LIST = {
  arcade_standings: 'player, list, span',
  arcade_posts: 'list, player, print',
  arcade_lines: 'id',
};

export const setHidden = (database: Database, line: number, hidden: boolean): Promise<void> =>
  inTurn(database, 'with others', async (queries) => {
    const owner = queries.selectFrom('arcade_lines').select('player');
    // It changes nothing, but makes the player's posts wait, as each of those does.
    const player = await queries
      .updateTable('arcade_players')
      .set(({ ref }) => ({ banned: ref('banned') }))
      .where('id', '=', owner.where('arcade_lines.id', '=', line))
      .returning('id')
      .executeTakeFirst();
    if (!player) refuse('missing', `There is no line ${line}.`);
    await queries
      .updateTable('arcade_lines')
      .set({ hidden: +hidden })
      .where('id', '=', line)
      .execute();
    await rebuildStandings(queries, player.id);
  });

async function changePlayer(
  queries: Queries,
  player: string,
  change: Updateable<Tables['arcade_players']>,
): Promise<void> {
  const { numUpdatedRows } = await queries
    .updateTable('arcade_players')
    .set(change)
    .where('id', '=', player)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) refuse('missing', `There is no player "${clip(player)}".`);
}

/** With no time, lifts the ban. */
export const setBan = (database: Database, player: string, since: number | null): Promise<void> =>
  inTurn(database, 'with others', async (queries) => {
    await changePlayer(queries, player, { banned: since ? 1 : 0, banned_at: since });
    await rebuildStandings(queries, player);
  });

/** It is shown whatever the player calls themselves later. Null gives them their own name back. */
export const setAlias = (database: Database, player: string, alias: string | null): Promise<void> =>
  database.write((queries) => changePlayer(queries, player, { alias }));

/**
 * Its lines, standings and attempts go with it, a little at a time so that other requests go on.
 * The next post begins it afresh.
 */
export async function resetList(database: Database, id: string): Promise<void> {
  await findList(database.queries, id);
  for (const [name, columns] of Object.entries(PARTS_OF_A_LIST)) {
    const [table, row] = [sql.table(name), sql.raw(columns)];
    const some = sql`delete from ${table} where (${row}) in
      (select ${row} from ${table} where list = ${id} limit ${ROWS_AT_ONCE})`;
    const deleteSome = async (queries: Queries): Promise<number> => {
      // The list's posts then wait, and hold none of its rows.
      const lock = queries.selectFrom('arcade_lists').select('id').where('id', '=', id).forUpdate();
      if (database.kind === 'postgres') await lock.execute();
      return Number((await some.execute(queries)).numAffectedRows);
    };
    while ((await inTurn(database, 'alone', deleteSome)) === ROWS_AT_ONCE)
      await setTimeout(BREATH_MS);
  }
  await inTurn(database, 'alone', (queries) =>
    queries.deleteFrom('arcade_lists').where('id', '=', id).execute(),
  );
}
