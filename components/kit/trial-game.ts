// Games of seeded, random play, in which the contract looks for faults.
import { configure } from '../cabinet/attributes.js';
import { Game } from '../core/game.js';
import { below, pick, seedRandom, type Random } from '../core/random.js';
import type { Action, Rules } from '../core/rules.js';
import { fail } from '../core/text.js';
import { faultOf } from './world-faults.js';

export type Attributes = Readonly<Record<string, unknown>>;

/** An input, or with no action a tick of the clock. */
export type Call = readonly [action: Action | null, player: number];

/** A turn-based game is left once it has refused so many actions in a row. */
const MOST_REFUSALS = 2000;

/** Of ten calls on a real-time game, so many are ticks. */
const TICKS_IN_TEN = 7;

export const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** What a world holds that lasts. */
export const worldOf = ({ world }: Game): object => copyOf({ ...world, facts: [] });

export function deal(rules: Rules, given: Attributes): Game {
  const { options, problems } = configure(rules, given);
  return problems[0] ? fail(problems[0].message) : new Game(rules, options);
}

/** False if the game refused the call. Throws if it has left the world unfit to be kept. */
export function apply(game: Game, [action, player]: Call): boolean {
  const taken = action ? game.input(action, player) : (game.tick(), true);
  const fault = taken && faultOf(game.world, game.rules.snapshot(game.world));
  return fault ? fail(fault) : taken;
}

function anyCall({ rules, options, world }: Game, random: Random): Call {
  if (world.status === 'won') return ['continue', 1];
  if (rules.tickTime && below(random, 10) < TICKS_IN_TEN) return [null, 1];
  const name = pick(random, rules.actions);
  const values = rules.argumentValues?.[name]?.(options);
  return [values ? [name, below(random, values)] : name, 1 + below(random, options.players ?? 1)];
}

/**
 * Gives calls for the caller to apply, until the game is over or has taken so many steps.
 * `withBot`, about half of the inputs are the bot's, which gets further than chance does.
 */
export function* callsFor(game: Game, steps: number, withBot: boolean): Generator<Call> {
  const random = seedRandom(`calls ${game.options.seed}`);
  for (let idle = 0; !game.world.over && game.world.step < steps && idle < MOST_REFUSALS;) {
    const { step } = game.world;
    const [action, player] = anyCall(game, random);
    yield [(action && withBot && below(random, 2) && game.hint(player)) || action, player];
    idle = game.world.step > step ? 0 : idle + 1;
  }
}
