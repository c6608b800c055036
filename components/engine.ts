import type { Action } from './action.js';
import { attributeNames, byProperty, configure, propertyName } from './cabinet/attributes.js';
import { withDate, withSeed } from './cabinet/seed.js';
import { Game } from './core/game.js';
import { Playback } from './core/playback.js';
import { decode } from './core/recording.js';
import type { CommonState, Rules } from './core/rules.js';
import { clip, fail } from './core/text.js';
import { valuesOf } from './core/values.js';
import type { Options } from './core/world.js';
import { GAMES } from './games.js';

export type { Action, CommonState };
export type { Game2048State } from './game-2048/rules/index.js';
export type { SnakeState } from './snake-game/rules/index.js';
export type { RunnerState } from './south-park-run/rules/index.js';
export type { ThreesState } from './threes-1536/rules/index.js';

export type Tag = keyof typeof GAMES;
export type StateOf<T extends Tag> = CommonState & ReturnType<(typeof GAMES)[T]['snapshot']>;

/** A game with no page around it. */
export interface EngineGame<T extends Tag = Tag> {
  /** The tag of the game's element. */
  readonly game: T;
  /** The resolved rule options, with the seed that is in use. */
  readonly options: Options & Readonly<Record<string, unknown>>;
  /** A read-only snapshot: the same object until the game changes. */
  readonly state: Readonly<StateOf<T>>;
  /** The game so far as URL-safe text, or null once it is past the limits. */
  readonly recording: string | null;
  /** Plays an action. False if it did nothing. */
  input(action: Action, player?: number): boolean;
  /** Advances a real-time game. Tile games ignore it. */
  tick(steps?: number): void;
  /** The bot's choice, which is not played. */
  hint(player?: number): Action | null;
  /** Takes back a move of a tile game. */
  undo(): boolean;
  /** Ends the game now. */
  end(): void;
}

/** Keeps the world private, so that nothing but recorded input can change a game. */
function expose<T extends Tag>(game: Game): EngineGame<T> {
  return {
    game: game.rules.tag as T,
    options: byProperty(game.options),
    get state() {
      return game.state as StateOf<T>;
    },
    get recording() {
      return game.recording;
    },
    input: (action, player) => game.input(action, player),
    tick: (steps) => game.tick(steps),
    hint: (player = 1) =>
      player === 1 || player === game.options.players ? (game.hint(player) as Action | null) : null,
    undo: () => game.undo(),
    end: () => void game.stop('page'),
  };
}

/** Starts a game. Options are the element's attributes, as text or typed values. */
export function createGame<T extends Tag>(
  tag: T,
  given: Readonly<Record<string, unknown>> = {},
): EngineGame<T> {
  const rules: Rules = Object.hasOwn(GAMES, tag)
    ? GAMES[tag]
    : fail(`There is no game "${clip(String(tag))}". Allowed: ${Object.keys(GAMES).join(', ')}.`);
  if (typeof given !== 'object') fail('Options must be an object, such as { size: 4 }.');
  const known = attributeNames(rules).filter((name) => name !== 'replay');
  for (const name of Object.keys(given ?? {})) {
    if (known.includes(name) || known.map(propertyName).includes(name)) continue;
    fail(`${tag} has no option "${clip(name)}". Allowed: ${known.join(', ')}.`);
  }
  const attributes = known.map((name) => [name, given?.[name] ?? given?.[propertyName(name)]]);
  const { options, settings, problems } = configure(rules, Object.fromEntries(attributes));
  if (problems[0]) fail(problems.map(({ message }) => message).join('\n'));
  const game = new Game(rules, withSeed(withDate(options, settings.timezone)));
  game.stepwise = settings.speed === 'step';
  return expose(game);
}

/** What a recording says about itself. Only `replay` shows whether it is true. */
export interface Claim {
  readonly game: Tag;
  readonly options: EngineGame['options'];
  readonly steps: number;
  readonly score: number;
  /** It has no moves, so it cannot be replayed. */
  readonly summary: boolean;
}

/** Reads a recording without running it, so that a server can refuse one before it costs time. */
export function inspect(recording: string | null): Claim {
  const { rules, options, steps, score, log } = decode(recording, valuesOf(GAMES));
  return {
    game: rules.tag as Tag,
    options: { ...byProperty(options) },
    steps,
    score,
    summary: !log,
  };
}

/** Runs a recording to its end, checking every move and the score. The game can be played on. */
export function replay<T extends Tag = Tag>(recording: string | null): EngineGame<T> {
  const run = decode(recording, valuesOf(GAMES));
  if (!run.log) fail('The recording is a summary: it has a seed and a score, but no moves.');
  const playback = new Playback(run);
  while (!playback.finished) playback.advance();
  return expose(playback.game);
}
