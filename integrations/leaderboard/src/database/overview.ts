// What the owner reads of lists and players, from the command line and from their page alike.
import { sql } from 'kysely';
import { dateOf, dayNumber, today } from '../../../../components/cabinet/calendar.js';
import { indexes } from '../../../../components/core/grid.js';
import { clip } from '../../../../components/core/text.js';
import type { Ban, DayCount, ListSummary, OwnersLine } from '../owners-view.js';
import { refuse } from '../../../referee/refusal.js';
import type { Queries, Tables } from './tables.js';

const DAYS_SHOWN = 30;

export interface LineSearch {
  /** Without it, the lines of every list. */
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
    .selectFrom('arcade_lists as lists')
    .selectAll()
    .select([
      sql<number>`(
        select count(*) from arcade_standings where list = lists.id and span = 'all'
      )`.as('players'),
      sql<string | null>`(
        select day from arcade_lines where list = lists.id order by arcade_lines.id desc limit 1
      )`.as('latest'),
    ])
    .orderBy('players', 'desc')
    .orderBy('id')
    .execute();

export async function findList(queries: Queries, id: string): Promise<Tables['arcade_lists']> {
  const list = await queries
    .selectFrom('arcade_lists')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  return list ?? refuse('missing', `There is no list "${clip(id)}".`);
}

/** Whether some columns hold this text, in any case. */
export function holds(text: string, ...columns: string[]): ReturnType<typeof sql<boolean>> {
  const pattern = `%${text.normalize().replace(/[!%_]/g, '!$&')}%`;
  const tests = columns.map(
    (name) => sql`lower(${sql.ref(name)}) like lower(${pattern}) escape '!'`,
  );
  return sql<boolean>`(${sql.join(tests, sql` or `)})`;
}

const STATE = sql<OwnersLine['state']>`case
  when banned = 1 then 'banned'
  when hidden = 1 then 'hidden'
  when exists (
    select 1 from arcade_standings as own
    where own.player = lines.player and own.list = lines.list and span = 'all'
      and seniority = -lines.id
  ) then 'best'
  else 'lesser' end`;

export async function readLines(queries: Queries, search: LineSearch): Promise<OwnersLine[]> {
  const { list, name, order, before, offset = 0, limit } = search;
  if (list) await findList(queries, list);
  return queries
    .selectFrom('arcade_lines as lines')
    .innerJoin('arcade_players as players', 'players.id', 'player')
    .select(['lines.id as line', 'list', 'player', 'name', 'alias', 'score', 'day', 'posted'])
    .select(STATE.as('state'))
    .$if(!!list, (query) => query.where('list', '=', list!))
    .$if(!!before, (query) => query.where('lines.id', '<', before!))
    .$if(!!name, (query) => query.where(holds(name!, 'name', 'alias')))
    .$if(order === 'best', (query) => query.orderBy('score', 'desc'))
    .orderBy('lines.id', order === 'best' ? 'asc' : 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
}

export const readBans = (queries: Queries): Promise<Ban[]> =>
  queries
    .selectFrom('arcade_players')
    .select(['id as player', 'name', 'banned_at as since'])
    .where(sql<boolean>`banned = 1`)
    .orderBy('banned_at', (order) => order.desc().nullsLast())
    .execute();

/** Newest first. A day is that of the list's or the prize's own time zone. */
export async function readDays(queries: Queries, now: number): Promise<DayCount[]> {
  // Tomorrow has begun in the east.
  const tomorrow = dayNumber(today('UTC', now)) + 1;
  const days = indexes(DAYS_SHOWN + 1).map((back) => dateOf(tomorrow - back));
  const players = await queries
    .selectFrom('arcade_standings')
    .select(['span as day', ({ fn }) => fn.count<number>('player').distinct().as('count')])
    // It leaves out nothing, but lets the lists' index be used.
    .where('list', 'in', queries.selectFrom('arcade_lists').select('id'))
    .where('span', 'in', days)
    .groupBy('span')
    .execute();
  const claims = await queries
    .selectFrom('arcade_claims')
    .select(['day', ({ fn }) => fn.countAll<number>().as('count')])
    .where('day', 'in', days)
    .groupBy('day')
    .execute();
  const on = (day: string, rows: typeof claims): number =>
    rows.find((row) => row.day === day)?.count ?? 0;
  return days
    .map((day) => ({ day, players: on(day, players), claims: on(day, claims) }))
    .filter((count, index) => index || count.players || count.claims);
}
