import type { Action } from './action.js';
import { attributeNames, byProperty, configure, propertyName } from './cabinet/attributes.js';
import { withDate, withSeed } from './cabinet/seed.js';
import { Game } from './core/game.js';
import { playedOut } from './core/playback.js';
import { decode } from './core/recording.js';
import type { Action as AnyAction, CommonState, Rules } from './core/rules.js';
import { clip, fail } from './core/text.js';
import { valuesOf } from './core/values.js';
import type {
  AnyGame,
  Claim,
  EngineGame,
  KitClaim,
  KitGame,
  Playing,
  StateOf,
  Tag,
} from './engine/types.js';
import { GAMES } from './games.js';
import { rulesIn } from './kit/recognise.js';

export type { Action, CommonState };
export type { Game2048State } from './game-2048/rules/index.js';
export type { SnakeState } from './snake-game/rules/index.js';
export type { RunnerState } from './south-park-run/rules/index.js';
export type { ThreesState } from './threes-1536/rules/index.js';

export type { Claim, EngineGame, KitGame, StateOf, Tag };

type Attributes = Readonly<Record<string, unknown>>;

/** Keeps the world private, so that nothing but recorded input can change a game. */
function expose(game: Game): Playing<string, object, object, AnyAction> {
  return {
    game: game.rules.tag,
    options: byProperty(game.options),
    get state() {
      return game.state;
    },
    get recording() {
      return game.recording;
    },
    input: (action, player) => game.input(action, player),
    tick: (steps) => game.tick(steps),
    hint: (player = 1) =>
      player === 1 || player === game.options.players ? game.hint(player) : null,
    undo: () => game.undo(),
    end: () => void game.stop('page'),
  };
}

function rulesOf(game: AnyGame): Rules {
  if (Object(game) !== game) {
    return Object.hasOwn(GAMES, game as Tag)
      ? GAMES[game as Tag]
      : fail(
          `There is no game "${clip(String(game))}". Allowed: ${Object.keys(GAMES).join(', ')}.`,
        );
  }
  return rulesIn(game) ?? fail('A game must be a tag, or what defineRules or defineGame returned.');
}

/** `recordings.map(replay)` gives an index in place of the games. */
const allRulesOf = (games?: AnyGame | readonly AnyGame[]): readonly Rules[] =>
  games === undefined || typeof games === 'number'
    ? valuesOf<Rules>(GAMES)
    : [games].flat().map(rulesOf);

/** Starts a game. Options are the element's attributes, as text or typed values. */
export function createGame<T extends Exclude<AnyGame, Tag>>(
  game: T,
  given?: Attributes,
): KitGame<T>;
export function createGame<T extends Tag>(tag: T, given?: Attributes): EngineGame<T>;
export function createGame(which: AnyGame, given: Attributes = {}): unknown {
  const rules = rulesOf(which);
  if (typeof given !== 'object') fail('Options must be an object, such as { size: 4 }.');
  const known = attributeNames(rules).filter((name) => name !== 'replay');
  for (const name of Object.keys(given ?? {})) {
    if (known.includes(name) || known.map(propertyName).includes(name)) continue;
    fail(`${rules.tag} has no option "${clip(name)}". Allowed: ${known.join(', ')}.`);
  }
  const attributes = known.map((name) => [name, given?.[name] ?? given?.[propertyName(name)]]);
  const { options, settings, problems } = configure(rules, Object.fromEntries(attributes));
  if (problems[0]) fail(problems.map(({ message }) => message).join('\n'));
  const game = new Game(rules, withSeed(withDate(options, settings.timezone)));
  game.stepwise = settings.speed === 'step';
  return expose(game);
}

/** Reads a recording without running it, so that a server can refuse one before it costs time. */
export function inspect<T extends AnyGame>(
  recording: string | null,
  games: T | readonly T[],
): KitClaim<T>;
export function inspect(recording: string | null): Claim;
export function inspect(recording: string | null, games?: AnyGame | readonly AnyGame[]): unknown {
  const { rules, options, steps, score, log } = decode(recording, allRulesOf(games));
  return {
    game: rules.tag,
    options: { ...byProperty(options) },
    steps,
    score,
    summary: !log,
  };
}

/** Runs a recording to its end, checking every move and the score. The game can be played on. */
export function replay<T extends AnyGame>(
  recording: string | null,
  games: T | readonly T[],
): KitGame<T>;
export function replay<T extends Tag = Tag>(recording: string | null): EngineGame<T>;
export function replay(recording: string | null, games?: AnyGame | readonly AnyGame[]): unknown {
  const run = decode(recording, allRulesOf(games));
  if (!run.log) fail('The recording is a summary: it has a seed and a score, but no moves.');
  return expose(playedOut(run));
}
