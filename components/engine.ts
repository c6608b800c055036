import { attributeNames, byProperty, configure, propertyName } from './cabinet/attributes.js';
import { withDate, withSeed } from './cabinet/seed.js';
import { Game } from './core/game.js';
import { playedOut } from './core/playback.js';
import { decode } from './core/recording.js';
import type { CommonState, Rules } from './core/rules.js';
import { clip, fail } from './core/text.js';
import { valuesOf } from './core/values.js';
import type { AnyGame, Claim, EngineGame, StateOf, Tag } from './engine/types.js';
import { GAMES, type Action } from './games.js';
import { declineIn } from './kit/decline.js';
import { rulesIn } from './kit/recognise.js';
import type { AnyRules } from './kit/rule-types.js';

export type { Action, CommonState };
export type { Game2048State } from './game-2048/rules/index.js';
export type { SnakeState } from './snake-game/rules/index.js';
export type { RunnerState } from './south-park-run/rules/index.js';
export type { ThreesState } from './threes-1536/rules/index.js';

export type { Claim, EngineGame, StateOf, Tag };

type Attributes = Readonly<Record<string, unknown>>;

/** Keeps the world private, so that nothing but recorded input can change a game. */
function expose<T extends AnyGame>(game: Game): EngineGame<T> {
  const exposed: EngineGame<AnyRules> = {
    game: game.rules.tag,
    options: byProperty(game.options),
    get state() {
      return game.state;
    },
    get recording() {
      return game.recording;
    },
    get reason() {
      return declineIn(game.world)?.reason ?? null;
    },
    input: (action, player) => game.input(action, player),
    tick: (steps) => game.tick(steps),
    hint: (player = 1) =>
      player === 1 || player === game.options.players ? game.hint(player) : null,
    undo: () => game.rules.undo !== false && game.undo(),
    end: () => void game.stop('page'),
  };
  return exposed as unknown as EngineGame<T>;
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

const allRulesOf = (games?: AnyGame | readonly AnyGame[]): readonly Rules[] =>
  games === undefined ? valuesOf<Rules>(GAMES) : [games].flat().map(rulesOf);

/** Starts a game. Options are the element's attributes, as text or typed values. */
export function createGame<T extends AnyGame>(which: T, given: Attributes = {}): EngineGame<T> {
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
export function inspect<T extends AnyGame = Tag>(
  recording: string | null,
  games?: T | readonly T[],
): Claim<T> {
  const { rules, options, steps, score, log } = decode(recording, allRulesOf(games));
  return {
    game: rules.tag,
    options: { ...byProperty(options) },
    steps,
    score,
    summary: !log,
  } as unknown as Claim<T>;
}

/** Runs a recording to its end, checking every move and the score. The game can be played on. */
export function replay<T extends AnyGame = Tag>(
  recording: string | null,
  games?: T | readonly T[],
): EngineGame<T> {
  const run = decode(recording, allRulesOf(games));
  if (!run.log) fail('The recording is a summary: it has a seed and a score, but no moves.');
  return expose(playedOut(run));
}
