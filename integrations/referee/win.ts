// Replays a claim's recording, which must be a win under the prize's own rules.
import { today } from '../../components/cabinet/calendar.js';
import { dayOfSeed, lastIn } from './days.js';
import { listOf, rulesOf } from './list.js';
import type { PrizeTerms } from './prize-terms.js';
import { refuse } from './refusal.js';
import { termsIn } from './terms.js';
import { hasChance, play, printOf, readRun, seedAsSet, type Circumstances } from './play.js';

/** Gives the win's print, if chance could not explain that another has the same. */
export function checkWin(
  { recording, prize }: { recording: string; prize: PrizeTerms & { created: number } },
  circumstances: Circumstances,
): string | undefined {
  const { games, now } = circumstances;
  const run = readRun(recording, circumstances);
  const { tag } = run.rules;
  if (tag !== prize.game) refuse('rules', `The prize is for ${prize.game}, and not for ${tag}.`);
  const [rules, options] = [rulesOf(games, tag), JSON.parse(prize.options)];
  const wanted = listOf(rules, options);
  const seed = seedAsSet(run, options.seed);
  const played = listOf(rules, { ...run.options, seed, speed: options.speed });
  if (played.id !== wanted.id) {
    // Neither a puzzle nor a seed that the page has yet to show is given away.
    const [ours, theirs] = [termsIn(wanted.rules), termsIn(played.rules)];
    const names = Object.keys({ ...ours, ...theirs }).filter((name) => ours[name] !== theirs[name]);
    refuse('rules', `The prize was made for a game with another ${names.join(', ')}.`);
  }
  if (wanted.daily) {
    // A win that could not be claimed on its day still can, while the prize lasts.
    const day = dayOfSeed(run.options.seed, prize.timezone, now, now);
    const first = prize.opens.slice(0, 10) || today(lastIn(prize.timezone), prize.created);
    if (day < first) refuse('rules', `The game of ${day} is from before the prize.`);
  }

  const { game, wonAt } = play(run);
  if (!game.world.reachedGoal) refuse('recording', 'The game is not won.');
  const { print, telling } = printOf(run, wonAt);
  return wanted.random && hasChance(run) && telling ? print : undefined;
}
