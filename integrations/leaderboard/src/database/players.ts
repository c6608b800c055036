// What a player may do besides posting.
import { refuse } from '../../../referee/refusal.js';
import type { Database, Queries } from './tables.js';
import { inTurn } from './turns.js';

export async function readRecording(queries: Queries, line: number, now: number): Promise<string> {
  const found = await queries
    .selectFrom('arcade_lines')
    .innerJoin('arcade_players', 'arcade_players.id', 'player')
    .select(['recording', 'sealed_until'])
    .where((row) => row.and({ 'arcade_lines.id': line, hidden: 0, banned: 0 }))
    .executeTakeFirst();
  if (!found) refuse('missing', `There is no line ${line}.`);
  if (found.sealed_until > now) refuse('sealed', 'This game can be watched when its day is over.');
  return found.recording;
}

/** A player who has posted nothing is not stored, and has nothing to rename. */
export const rename = (database: Database, player: string, name: string): Promise<unknown> =>
  database.write((queries) =>
    queries
      .updateTable('arcade_players')
      .set({ name })
      .where('id', '=', player)
      .where('name', '!=', '')
      .execute(),
  );

/** Hashes stay, so that leaving lifts no ban, wins no attempt back and frees no recording. */
export const removePlayer = (database: Database, player: string): Promise<void> =>
  inTurn(database, 'with others', async (queries) => {
    await queries
      .updateTable('arcade_players')
      .set({ name: '' })
      .where('id', '=', player)
      .execute();
    await queries.deleteFrom('arcade_standings').where('player', '=', player).execute();
    await queries.deleteFrom('arcade_lines').where('player', '=', player).execute();
  });
