import { readFileSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { attributeNames } from '../../../../components/cabinet/attributes.js';
import { clip, fail } from '../../../../components/core/text.js';
import { exportClaims } from '../csv.js';
import { deletePrize, eraseClaim, findPrize, readPrizes, savePrize } from '../database/prizes.js';
import type { Database } from '../database/tables.js';
import { loadGames } from '../games.js';
import { rulesOf } from '../../../referee/list.js';
import { savedText, type PrizeForm } from '../owners-view.js';
import { readPrize, readPrizeName } from '../prizes/prize.js';
import { readPairs, textOf } from '../prizes/typed.js';
import { print, readNumber, using, type Desk } from './shared.js';

function readFile(path: string): string {
  try {
    return textOf(readFileSync(path));
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    const cause = isMissing ? 'There is no such file. One code for everyone is --code.' : error;
    return fail(`--codes ${path} cannot be read. ${cause}`);
  }
}

export function addPrizeCommands(desk: Desk): void {
  const { program } = desk;

  async function save(database: Database, name: string, flags: PrizeForm): Promise<void> {
    const games = await loadGames(desk.settings().rules);
    const saved = await savePrize(database, name, (earlier) => {
      const change = readPrize(games, { ...flags, name }, Date.now(), earlier);
      // A page passes over a name that it does not know, but here it can only be a slip.
      const rules = rulesOf(games, change.prize.game);
      const odd = Object.keys(flags.options ?? {}).find(
        (own) => !attributeNames(rules).includes(own),
      );
      const allowed = Object.keys(rules.options).join(', ');
      return odd ? fail(`${rules.tag} has no option "${clip(odd)}". Allowed: ${allowed}.`) : change;
    });
    console.log(savedText(saved));
  }

  program
    .command('prize')
    .description('make a prize; or change one, where what is not given stays')
    .argument('<name>', 'the name that <arcade-prize> has for it', readPrizeName)
    .option('--game <tag>', 'such as game-2048')
    .option('--options <attributes>', 'the game’s rule attributes, such as "goal=64"', readPairs)
    .option('--codes <file>', 'codes to add: one on each line, or a CSV', readFile)
    .option('--code <code>', 'one code for everyone')
    .option('--email', 'ask winners for an e-mail address')
    .option('--no-email', 'stop asking')
    .option('--consent <words>', 'ask for it, with these words')
    .option('--from <date>', 'the first day, or a date and a time')
    .option('--until <date>', 'the last day, or a date and a time')
    .option('--timezone <zone>', 'of those dates, and of a daily game')
    // A prize may well be made before the server's first start.
    .action(using(desk, save, false));

  program
    .command('prizes')
    .description('print every prize, and how many codes it has left')
    .action(
      using(desk, async ({ queries }) =>
        print(await readPrizes(queries), 'name game claims left code from until timezone'),
      ),
    );

  program
    .command('claims')
    .description('print the claims of one prize, or of all, as CSV')
    .argument('[prize]', 'its name', readPrizeName)
    .action(
      using(desk, async ({ queries }, prize?: string) =>
        pipeline(await exportClaims(queries, prize), process.stdout),
      ),
    );

  program
    .command('erase')
    .description('erase who made a claim; its code stays used')
    .argument('<claim>', 'its number', readNumber)
    .action(
      using(desk, async (database, claim: number) => {
        await eraseClaim(database, claim);
        console.log(`Claim ${claim} is erased.`);
      }),
    );

  program
    .command('delete-prize')
    .description('delete a prize with its codes and claims, for good')
    .argument('<name>', 'its name', readPrizeName)
    .option('--yes', 'go ahead')
    .action(
      using(desk, async (database, name: string, { yes }: { yes?: boolean }) => {
        await findPrize(database.queries, name);
        if (!yes) fail(`This deletes "${name}" with its codes and claims. Add --yes to do it.`);
        await deletePrize(database, name);
        console.log(`The prize "${name}" is deleted.`);
      }),
    );
}
