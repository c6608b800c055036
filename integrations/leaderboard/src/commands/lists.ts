import { pipeline } from 'node:stream/promises';
import { Option } from 'commander';
import { sql } from 'kysely';
import { fail, tidy } from '../../../../components/core/text.js';
import { exportLines } from '../csv.js';
import { resetList, setAlias, setBan, setHidden } from '../database/moderation.js';
import * as overview from '../database/overview.js';
import { readAlias } from '../../../referee/names.js';
import { NO_NAME } from '../../../../components/leaderboard/protocol.js';
import { wholeNumber } from '../settings.js';
import { print, readNumber, using, type Desk } from './shared.js';

const readId = (text: string): string => tidy(text).toLowerCase();

function addReading(desk: Desk): void {
  const { program } = desk;
  program
    .command('lists')
    .description('print every list, with its id')
    .action(
      using(desk, async ({ queries }) =>
        print(await overview.readLists(queries), 'id players game board rules'),
      ),
    );

  program
    .command('lines')
    .description('print the lines of one list, or of all, with their numbers and players’ ids')
    .argument('[list]', 'its id', readId)
    .option('--name <text>', 'only names that contain this', tidy)
    .addOption(new Option('--order <order>').choices(['best', 'newest']).default('best'))
    .option('--limit <count>', 'how many', wholeNumber(1, 100_000), 50)
    .action(
      using(desk, async ({ queries }, list: string | undefined, search: overview.LineSearch) => {
        const lines = await overview.readLines(queries, { ...search, list });
        print(lines, 'line score day state player name alias list');
      }),
    );

  program
    .command('bans')
    .description('print the players who are banned')
    .action(
      using(desk, async ({ queries }) => {
        const bans = (await overview.readBans(queries)).map((ban) => ({
          ...ban,
          since: ban.since && new Date(ban.since).toISOString(),
        }));
        print(bans, 'player since name');
      }),
    );

  program
    .command('export')
    .description('print the lines of one list, or of all, as CSV')
    .argument('[list]', 'its id', readId)
    .action(
      using(desk, async ({ queries }, list?: string) =>
        pipeline(await exportLines(queries, list), process.stdout),
      ),
    );

  program
    .command('backup')
    .description('copy a SQLite database, even while it is in use')
    .argument('<file>', 'a file that does not exist yet')
    .action(
      using(desk, async ({ queries, kind }, file: string) => {
        if (kind === 'postgres') fail('Back up PostgreSQL with pg_dump.');
        await sql`vacuum into ${file}`.execute(queries);
        console.log(`Copied to ${file}.`);
      }),
    );
}

function addChanging(desk: Desk): void {
  const { program } = desk;
  for (const [verb, hidden] of Object.entries({ hide: true, show: false })) {
    program
      .command(verb)
      .description(hidden ? 'take a line off its list' : 'put a hidden line back')
      .argument('<line>', 'its number', readNumber)
      .action(
        using(desk, async (database, line: number) => {
          await setHidden(database, line, hidden);
          console.log(`Line ${line} is ${hidden ? 'hidden' : 'no longer hidden'}.`);
        }),
      );
  }

  for (const [verb, banned] of Object.entries({ ban: true, unban: false })) {
    program
      .command(verb)
      .description(banned ? 'hide all of a player’s lines, and refuse more' : 'lift a ban')
      .argument('<player>', 'their id', readId)
      .action(
        using(desk, async (database, player: string) => {
          await setBan(database, player, banned ? Date.now() : null);
          console.log(`Player ${player} is ${banned ? 'banned' : 'no longer banned'}.`);
        }),
      );
  }

  program
    .command('rename')
    .description('replace a player’s name for good, whatever they call themselves later')
    .argument('<player>', 'their id', readId)
    .argument('[name]', 'what to show', NO_NAME)
    .option('--undo', 'show their own name again')
    .action(
      using(desk, async (database, player: string, name: string, { undo }: { undo?: boolean }) => {
        const alias = undo ? null : readAlias(name);
        await setAlias(database, player, alias);
        console.log(`Player ${player} is shown ${alias ? `as ${alias}` : 'by their own name'}.`);
      }),
    );

  program
    .command('reset')
    .description('delete a list’s lines, for good')
    .argument('<list>', 'its id', readId)
    .option('--yes', 'go ahead')
    .action(
      using(desk, async (database, list: string, { yes }: { yes?: boolean }) => {
        const { game, rules } = await overview.findList(database.queries, list);
        if (!yes) fail(`This deletes every line of ${game} ${rules}. Add --yes to do it.`);
        await resetList(database, list);
        console.log(`List ${list} is reset.`);
      }),
    );
}

export function addListCommands(desk: Desk): void {
  addReading(desk);
  addChanging(desk);
}
