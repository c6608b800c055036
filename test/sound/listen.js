// Plays seeded games, and notes down what they would sound like.
import { Game } from '../../components/core/game.js';
import { below, pick, seedRandom } from '../../components/core/random.js';
import { resolveOptions } from '../../components/core/resolve.js';
import { notesOf } from '../../components/features/sound/index.js';

/** Seconds between the moves of a turn-based game, as when a key is held down. */
const TURN = 1 / 30;

export const delayed = (notes, seconds) =>
  notes.map(([hertz, duration, delay = 0, ...rest]) => [hertz, duration, delay + seconds, ...rest]);

/**
 * What is heard after each input and step of one game. The bot plays for `skill` of every ten
 * steps of a real-time game, and chance plays the rest.
 */
export function listen(rules, presentation, { skill = 0, settings = {}, ...given }) {
  const game = new Game(rules, resolveOptions(rules, given, []));
  const { world } = game;
  const random = seedRandom(given.seed);
  const context = { presentation, stage: { settings } };
  const moments = [];
  let time = 0;

  function note(stepped) {
    const facts = [...world.facts, ...(world.status === 'playing' ? [] : [{ type: world.status }])];
    const sounds = facts
      .map((fact) => ({ type: fact.type, notes: notesOf(context, [fact], world) }))
      .filter(({ notes }) => notes.length);
    const tune = (stepped && !world.over && presentation.tune?.(world.step)) || [];
    const notes = [...notesOf(context, facts, world), ...tune];
    moments.push({ time, stepped, sounds, tune, notes });
  }

  while (world.status === 'playing' && world.step < 5000) {
    const action = below(random, 10) < skill ? game.hint() : pick(random, rules.actions);
    if (action && game.input(action)) note(!rules.tickTime);
    time += rules.tickTime ? rules.tickTime(world) / 1000 : TURN;
    if (!rules.tickTime) continue;
    game.tick();
    note(true);
  }
  return moments;
}
