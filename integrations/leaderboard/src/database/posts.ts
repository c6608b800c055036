// Enters a game that has been replayed: all of it or none, and once however often it is posted.
// On PostgreSQL its cost is the number of its statements, so some of them do two things.
import { sql } from 'kysely';
import { ROWS_BYTES, type Allowances } from '../limits.js';
import { refuse } from '../../../referee/refusal.js';
import type { Verdict } from '../../../referee/judge.js';
import { spend } from './allowances.js';
import { putStandings, spansOf, standingOf } from './standings.js';
import type { Database, Queries } from './tables.js';

export interface Entry extends Verdict {
  player: string;
  name: string;
  posted: number;
  allowances: Allowances;
}

/** Being a write, it also makes the player's other posts wait, in any process. */
async function admitPlayer(queries: Queries, entry: Entry): Promise<{ hasList: unknown }> {
  const { player, name, list } = entry;
  const { banned, hasList } = await queries
    .insertInto('arcade_players')
    .values({ id: player, name })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ name }))
    .returning(['banned', sql`(select 1 from arcade_lists where id = ${list.id})`.as('hasList')])
    .executeTakeFirstOrThrow();
  if (banned) refuse('banned', 'The owner of this leaderboard has banned you.');
  return { hasList };
}

async function admitList(queries: Queries, { list, posted, allowances }: Entry): Promise<void> {
  const { id, game, board, rules } = list;
  const { numInsertedOrUpdatedRows: isNew } = await queries
    .insertInto('arcade_lists')
    .values({ id, game, board, rules })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (isNew) await spend(queries, allowances.lists, posted);
}

/** Makes these prints the player's, unless they are someone's already. True if all are the player's. */
async function ownPrints(queries: Queries, prints: string[], player: string): Promise<boolean> {
  if (!prints[0]) return true;
  const owners = await queries
    .insertInto('arcade_prints')
    .values(prints.map((print) => ({ print, player })))
    // It changes nothing, but has the owner returned, after waiting for a rival to finish.
    .onConflict((conflict) =>
      conflict.column('print').doUpdateSet(({ ref }) => ({ player: ref('arcade_prints.player') })),
    )
    .returning('player')
    .execute();
  return owners.every((owner) => owner.player === player);
}

/** A game that was posted when it was won may be posted once more, played on, as the same attempt. */
async function useAttempt(queries: Queries, entry: Entry, round: string): Promise<string | null> {
  const { list, player, print, printAtWin } = entry;
  if (!list.attempts) return null;
  const earlier = await queries
    .selectFrom('arcade_posts')
    .select(['print', 'follows'])
    .where((row) => row.and({ list: list.id, player, round }))
    .execute();
  if (earlier.some((post) => post.print === print)) return null;
  const won = earlier.find((post) => post.print === printAtWin && !post.follows);
  if (won && !earlier.some(({ follows }) => follows === won.print)) return won.print;
  if (earlier.filter(({ follows }) => !follows).length < list.attempts) return null;
  return refuse('attempts', `Your attempts are used: the limit is ${list.attempts}.`);
}

/** False if the player has posted this game to this list before. */
async function notePost(queries: Queries, entry: Entry): Promise<boolean> {
  const { list, player, print, day } = entry;
  const round = list.daily ? day : '';
  const follows = await useAttempt(queries, entry, round);
  const { numInsertedOrUpdatedRows } = await queries
    .insertInto('arcade_posts')
    .values({ list: list.id, player, print, round, follows })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return !!numInsertedOrUpdatedRows;
}

/** A game that betters nothing of the player's gets no line. */
async function addLine(queries: Queries, entry: Entry): Promise<void> {
  const { player, score, day, posted, recording, sealedUntil: sealed_until } = entry;
  const list = entry.list.id;
  const spans = spansOf(day);
  // Without the sum, SQLite would walk the whole list in its order.
  const unbettered = sql`select count(*) from arcade_standings
    where player = ${player} and list = ${list} and span in (${sql.join(spans)})
      and score + 0 >= ${score}`;
  const { rows } = await sql<{ id: number }>`
    insert into arcade_lines (list, player, score, day, sealed_until, posted, recording)
    select ${list}, ${player}, ${score}, ${day}, ${sealed_until}, ${posted}, ${recording}
    where (${unbettered}) < ${spans.length} returning id`.execute(queries);
  if (!rows[0]) return;
  const line = { ...rows[0], list, player, score, day, sealed_until };
  await putStandings(
    queries,
    spans.map((span) => standingOf(line, span)),
  );
}

/**
 * A player who has removed their lines may enter the same game again. So may one who solves a
 * puzzle again on another day, as its moves may well be the same.
 */
const hasNoLine = async (queries: Queries, entry: Entry): Promise<boolean> => {
  const { player, list, day, unique } = entry;
  const isOnce = unique || list.attempts;
  const lines = await queries
    .selectFrom('arcade_lines')
    .select(['list', 'day'])
    .where('player', '=', player)
    .execute();
  return !lines.some((line) => line.list === list.id && (isOnce || line.day === day));
};

export const enter = (database: Database, entry: Entry): Promise<void> =>
  database.write(async (queries) => {
    const { player, prints, unique, recording, allowances, posted } = entry;
    const { hasList } = await admitPlayer(queries, entry);
    if (!hasList) await admitList(queries, entry);
    if (!(await ownPrints(queries, prints, player)) && unique) {
      refuse('taken', 'Someone else has already posted this game.');
    }
    const isNew = await notePost(queries, entry);
    if (!isNew && !(await hasNoLine(queries, entry))) return;
    await addLine(queries, entry);
    // Last, as the client's other posts wait from here on.
    await spend(queries, allowances.room, posted, recording.length + ROWS_BYTES);
  });
