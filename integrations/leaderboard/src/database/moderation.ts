// What the owner may do, from the command line and from their page alike.
import { sql } from 'kysely';
import { clip } from '../../../../components/core/text.js';
import type { ListSummary, OwnersLine } from '../owners-view.js';
import { refuse } from '../refusal.js';
import { rebuildStandings } from './standings.js';
import type { Database, Queries, Tables } from './tables.js';
import { deleting } from './turns.js';

export interface LineSearch {
  list?: string;
  /** A part of the name. */
  name?: string;
  order: 'best' | 'newest';
  /** Only lines that are older than this one. */
  before?: number;
  offset?: number;
  limit: number;
}

export const readLists = (queries: Queries): Promise<ListSummary[]> =>
  queries
    .selectFrom('lists')
    .selectAll()
    .select(
      sql<number>`(select count(*) from standings where list = lists.id and span = 'all')`.as(
        'players',
      ),
    )
    .orderBy('players', 'desc')
    .orderBy('id')
    .execute();

export async function findList(queries: Queries, id: string): Promise<Tables['lists']> {
  const list = await queries
    .selectFrom('lists')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  return list ?? refuse('missing', `There is no list "${clip(id)}".`);
}

const STATE = sql<OwnersLine['state']>`case
  when banned = 1 then 'banned'
  when hidden = 1 then 'hidden'
  when exists (
    select 1 from standings as own
    where own.player = lines.player and own.list = lines.list and span = 'all'
      and seniority = -lines.id
  ) then 'best'
  else 'lesser' end`;

export function readLines(queries: Queries, search: LineSearch): Promise<OwnersLine[]> {
  const { list, name, order, before, offset = 0, limit } = search;
  const pattern = `%${name?.normalize().replace(/[!%_]/g, '!$&')}%`;
  return queries
    .selectFrom('lines')
    .innerJoin('players', 'players.id', 'player')
    .select(['lines.id as line', 'list', 'player', 'name', 'score', 'day', 'posted'])
    .select(STATE.as('state'))
    .$if(!!list, (query) => query.where('list', '=', list!))
    .$if(!!before, (query) => query.where('lines.id', '<', before!))
    .$if(!!name, (query) =>
      query.where(sql<boolean>`lower(name) like lower(${pattern}) escape '!'`),
    )
    .$if(order === 'best', (query) => query.orderBy('score', 'desc'))
    .orderBy('lines.id', order === 'best' ? 'asc' : 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
}

export const setHidden = (database: Database, line: number, hidden: boolean): Promise<void> =>
  deleting(database, 'with others', async (queries) => {
    // It changes nothing, but makes the player's posts wait, as each of those does.
    const player = await queries
      .updateTable('players')
      .set(({ ref }) => ({ banned: ref('banned') }))
      .where('id', '=', queries.selectFrom('lines').select('player').where('lines.id', '=', line))
      .returning('id')
      .executeTakeFirst();
    if (!player) refuse('missing', `There is no line ${line}.`);
    await queries.updateTable('lines').set({ hidden: +hidden }).where('id', '=', line).execute();
    await rebuildStandings(queries, player.id);
  });

export const setBanned = (database: Database, player: string, banned: boolean): Promise<void> =>
  deleting(database, 'with others', async (queries) => {
    const { numUpdatedRows } = await queries
      .updateTable('players')
      .set({ banned: +banned })
      .where('id', '=', player)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) refuse('missing', `There is no player "${clip(player)}".`);
    await rebuildStandings(queries, player);
  });

/** Its lines, standings and attempts go with it. The next post begins it afresh. */
export async function resetList(database: Database, id: string): Promise<void> {
  await findList(database.queries, id);
  await deleting(database, 'alone', (queries) =>
    queries.deleteFrom('lists').where('id', '=', id).execute(),
  );
}
