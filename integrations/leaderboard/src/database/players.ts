// What a player may do besides posting.
import { refuse } from '../refusal.js';
import type { Database, Queries } from './tables.js';
import { deleting } from './turns.js';

export async function readRecording(queries: Queries, line: number, now: number): Promise<string> {
  const found = await queries
    .selectFrom('lines')
    .innerJoin('players', 'players.id', 'player')
    .select(['recording', 'sealed_until'])
    .where((row) => row.and({ 'lines.id': line, hidden: 0, banned: 0 }))
    .executeTakeFirst();
  if (!found) refuse('missing', `There is no line ${line}.`);
  if (found.sealed_until > now) refuse('sealed', 'This game can be watched when its day is over.');
  return found.recording;
}

/** A player who has posted nothing is not stored, and has nothing to rename. */
export async function rename(queries: Queries, player: string, name: string): Promise<void> {
  await queries
    .updateTable('players')
    .set({ name })
    .where('id', '=', player)
    .where('name', '!=', '')
    .execute();
}

/** Hashes stay, so that leaving lifts no ban, wins no attempt back and frees no recording. */
export const removePlayer = (database: Database, player: string): Promise<void> =>
  deleting(database, 'with others', async (queries) => {
    await queries.updateTable('players').set({ name: '' }).where('id', '=', player).execute();
    await queries.deleteFrom('standings').where('player', '=', player).execute();
    await queries.deleteFrom('lines').where('player', '=', player).execute();
  });
