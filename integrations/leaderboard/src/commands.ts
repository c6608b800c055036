// The owner's commands. They work on the database itself, whether or not a server is running.
import { pipeline } from 'node:stream/promises';
import { Option, type Command } from 'commander';
import { sql } from 'kysely';
import { tidy } from '../../../components/core/text.js';
import { exportLines } from './csv.js';
import * as moderation from './database/moderation.js';
import { openDatabase } from './database/open.js';
import type { Database } from './database/tables.js';
import { wholeNumber } from './settings.js';

const readId = (text: string): string => tidy(text).toLowerCase();
const readLine = wholeNumber(1, Number.MAX_SAFE_INTEGER);

/** Tabs keep the columns apart for `cut` and `column`. No name holds one. */
function print(rows: readonly object[], columns: string[]): void {
  const cells = rows.map((row) => columns.map((name) => `${row[name as never]}`));
  const safe = (cell: string): string => cell.replace(/\p{Cc}/gu, ' ');
  for (const row of [columns, ...cells]) console.log(row.map(safe).join('\t'));
}

export function addOwnerCommands(program: Command): void {
  const using =
    <Arguments extends unknown[]>(
      act: (database: Database, ...given: Arguments) => Promise<unknown>,
    ) =>
    async (...given: Arguments): Promise<void> => {
      const database = await openDatabase(program.opts().database, true);
      await act(database, ...given).finally(() => database.queries.destroy());
    };

  program
    .command('lists')
    .description('print every list, with its id')
    .action(
      using(async ({ queries }) =>
        print(await moderation.readLists(queries), ['id', 'players', 'game', 'board', 'rules']),
      ),
    );

  program
    .command('lines')
    .description('print a list’s lines, with their numbers and their players’ ids')
    .argument('<list>', 'its id', readId)
    .option('--name <text>', 'only names that contain this', tidy)
    .addOption(new Option('--order <order>').choices(['best', 'newest']).default('best'))
    .option('--limit <count>', 'how many', wholeNumber(1, 100_000), 50)
    .action(
      using(async ({ queries }, list: string, search: moderation.LineSearch) => {
        await moderation.findList(queries, list);
        const lines = await moderation.readLines(queries, { ...search, list });
        print(lines, ['line', 'score', 'day', 'state', 'player', 'name']);
      }),
    );

  for (const [verb, hidden] of [
    ['hide', true],
    ['show', false],
  ] as const) {
    program
      .command(verb)
      .description(hidden ? 'take a line off its list' : 'put a hidden line back')
      .argument('<line>', 'its number', readLine)
      .action(
        using(async (database, line: number) => {
          await moderation.setHidden(database, line, hidden);
          console.log(`Line ${line} is ${hidden ? 'hidden' : 'no longer hidden'}.`);
        }),
      );
  }

  for (const [verb, banned] of [
    ['ban', true],
    ['unban', false],
  ] as const) {
    program
      .command(verb)
      .description(banned ? 'hide all of a player’s lines, and refuse more' : 'lift a ban')
      .argument('<player>', 'their id', readId)
      .action(
        using(async (database, player: string) => {
          await moderation.setBanned(database, player, banned);
          console.log(`Player ${player} is ${banned ? 'banned' : 'no longer banned'}.`);
        }),
      );
  }

  program
    .command('reset')
    .description('delete a list’s lines, for good')
    .argument('<list>', 'its id', readId)
    .option('--yes', 'go ahead')
    .action(
      using(async (database, list: string, { yes }: { yes?: boolean }) => {
        const { game, rules } = await moderation.findList(database.queries, list);
        if (!yes)
          throw new Error(`This deletes every line of ${game} ${rules}. Add --yes to do it.`);
        await moderation.resetList(database, list);
        console.log(`List ${list} is reset.`);
      }),
    );

  program
    .command('export')
    .description('print the lines of one list, or of all, as CSV')
    .argument('[list]', 'its id', readId)
    .action(
      using(async ({ queries }, list?: string) =>
        pipeline(await exportLines(queries, list), process.stdout),
      ),
    );

  program
    .command('backup')
    .description('copy a SQLite database, even while it is in use')
    .argument('<file>', 'a file that does not exist yet')
    .action(
      using(async ({ queries, pool }, file: string) => {
        if (pool) throw new Error('Back up PostgreSQL with pg_dump.');
        await sql`vacuum into ${file}`.execute(queries);
        console.log(`Copied to ${file}.`);
      }),
    );
}
