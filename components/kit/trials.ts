// What the contract looks for while a game is played.
import type { Game } from '../core/game.js';
import { Playback } from '../core/playback.js';
import { decode } from '../core/recording.js';
import { reopen } from '../core/saved-game.js';
import { fail } from '../core/text.js';
import { apply, copyOf, worldOf, type Call } from './trial-game.js';
import { difference } from './world-faults.js';

/** Is given a new game, and gives what then plays each call on it and what looks at its end. */
export type Trial = (
  game: Game,
  twin: () => Game,
) => { play(call: Call): unknown; finish?(): void };

function expectAlike(one: Game | object, other: Game, fault: string): void {
  const found = difference('world' in one ? worldOf(one) : one, worldOf(other), 'world');
  if (found) fail(`${fault}: ${found}.`);
}

export const replaysAlike: Trial = (game, twin) => {
  const other = twin();
  return {
    play(call) {
      for (const each of [game, other]) apply(each, call);
      expectAlike(game, other, 'The same seed and moves gave two games');
    },
    finish() {
      const playback = new Playback(decode(game.recording, [game.rules]));
      while (!playback.finished) playback.advance();
      expectAlike(game, playback.game, 'The recording replays to another game');
    },
  };
};

export const refusesCleanly: Trial = (game) => ({
  play(call) {
    const before = worldOf(game);
    if (!apply(game, call))
      expectAlike(before, game, 'act did not return true, but changed the world');
  },
});

function reopened(game: Game): Game {
  const { rules, world, recording } = game;
  try {
    return reopen(rules, copyOf({ rulesVersion: rules.version, world, recording }), world.over);
  } catch (error) {
    const cause = 'Either isSound turned it away, or it has no move left and has not ended.';
    return fail(`${(error as Error).message} ${cause}`);
  }
}

export const survivesSaves: Trial = (game) => {
  let saved = reopened(game);
  return {
    play(call) {
      const [taken] = [game, saved].map((each) => apply(each, call));
      expectAlike(game, saved, 'A saved game played on differently');
      if (taken) saved = reopened(game);
    },
  };
};

export const undoes: Trial = (game) => ({
  play(call) {
    const before = worldOf(game);
    if (!apply(game, call) || call[0] === 'continue') return;
    game.undo();
    expectAlike(before, game, 'Undo gave another world than there was');
    apply(game, call);
  },
});

export const hintsFairly: Trial = (game) => ({
  play(call) {
    const before = worldOf(game);
    const hint = game.hint(call[1]);
    expectAlike(before, game, 'The bot changed the world');
    if (hint && hint !== 'continue' && !game.knows(hint)) {
      fail(`The bot chose ${JSON.stringify(hint)}, which is not an action of the game.`);
    }
    if (apply(game, call) || !hint || game.rules.tickTime || apply(game, [hint, call[1]])) return;
    fail(`The bot chose ${JSON.stringify(hint)}, which act refused.`);
  },
});
