// The order of a list: one row for each player in each span, kept up to date as lines come and go.
import { CompiledQuery, sql, type Selectable } from 'kysely';
import { spanOf } from '../../../referee/days.js';
import type { Queries, Tables } from './tables.js';

type Standing = Tables['arcade_standings'];
type Line = Omit<Selectable<Tables['arcade_lines']>, 'recording' | 'hidden' | 'posted'>;
export type Named = Pick<Standing, 'score' | 'seniority' | 'sealed_until' | 'player'> & {
  name: string;
};

/** One tab of one list. */
export interface Tab {
  list: string;
  span: string;
}

export const spansOf = (day: string): string[] =>
  (['day', 'week', 'all'] as const).map((period) => spanOf(period, day));

export function standingOf(line: Line, span: string): Standing {
  const { id, player, list, score, sealed_until } = line;
  return { player, list, span, score, seniority: -id, sealed_until };
}

/** Each takes the place of the player's standing only if it is better. */
export async function putStandings(queries: Queries, standings: Standing[]): Promise<void> {
  await queries
    .insertInto('arcade_standings')
    .values(standings)
    .onConflict((conflict) =>
      conflict
        .columns(['player', 'list', 'span'])
        .doUpdateSet(({ ref }) => ({
          score: ref('excluded.score'),
          seniority: ref('excluded.seniority'),
          sealed_until: ref('excluded.sealed_until'),
        }))
        .whereRef('excluded.score', '>', 'arcade_standings.score'),
    )
    .execute();
}

/** Makes a player's standings afresh from those of their lines that may be shown. */
export async function rebuildStandings(queries: Queries, player: string): Promise<void> {
  await queries.deleteFrom('arcade_standings').where('player', '=', player).execute();
  const lines = await queries
    .selectFrom('arcade_lines')
    .innerJoin('arcade_players', 'arcade_players.id', 'player')
    .select(['arcade_lines.id', 'list', 'player', 'score', 'day', 'sealed_until'])
    .where((row) => row.and({ player, hidden: 0, banned: 0 }))
    .orderBy('score')
    .orderBy('arcade_lines.id', 'desc')
    .execute();
  const all = lines.flatMap((line) => spansOf(line.day).map((span) => standingOf(line, span)));
  // The best of each comes last.
  const best = new Map(all.map((standing) => [standing.list + standing.span, standing]));
  for (const standing of best.values()) await putStandings(queries, [standing]);
}

export const NAMED = `select score, seniority, sealed_until, player, coalesce(alias, name) as name
  from arcade_standings join arcade_players on id = player`;

/** Every reader asks for this, and building it takes longer than running it, so it is built once. */
const tops = new WeakMap<Queries, string>();

export async function readTop(
  queries: Queries,
  { list, span }: Tab,
  limit: number,
): Promise<Named[]> {
  if (!tops.has(queries)) {
    const top = sql`${sql.raw(NAMED)} where list = ${list} and span = ${span}
      order by score desc, seniority desc limit ${limit} + 0`;
    // The sum keeps SQLite from planning the query again for each limit.
    tops.set(queries, top.compile(queries).sql);
  }
  const query = CompiledQuery.raw(tops.get(queries)!, [list, span, limit]);
  return (await queries.executeQuery<Named>(query)).rows;
}
