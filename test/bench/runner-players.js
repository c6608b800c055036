// Players for the runner. Each makes a function that acts once a tick on a game.
import { compass } from '../../components/core/controls.js';
import { createGame } from '../../components/engine.js';

export const DIFFICULTIES = ['easy', 'normal', 'hard'];

export const standStill = () => () => {};

export const bot = () => (game) => {
  const action = game.hint();
  if (action) game.input(action);
};

const REACTION_TICKS = 18;

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const nearest = (things, to) => things.toSorted((a, b) => gap(a, to) - gap(b, to))[0];

/** What a person might do: fetch the friend, else sidestep a cow, else throw guests. */
function decide(seen, player) {
  const toward = ({ x, y }) =>
    Math.hypot(x - player.x, y - player.y) > 12 ? compass(x - player.x, y - player.y) : 'stop';
  const inReach = ({ x, y }) => Math.abs(x - player.x) < 44 && Math.abs(y - player.y) < 32;
  const cow = nearest(seen.cows, player);
  const threat = cow && Math.abs(cow.x - player.x) < 130 && Math.abs(cow.y - player.y) < 45;
  const sidestep = () => (player.y > 420 || (cow.y > player.y && player.y > 250) ? 'up' : 'down');
  const friend = seen.friend?.y >= 220 && seen.friend;

  if (player.carrying === 'friend') return player.y < 235 ? 'grab' : threat ? sidestep() : 'up';
  if (player.carrying && (cow || friend)) return 'grab';
  if (friend) return inReach(friend) ? 'grab' : toward(friend);
  if (threat) return sidestep();
  if (seen.signal) return toward({ x: 800, y: seen.signal.y });
  const guest = !player.carrying && nearest(seen.guests, player);
  if (!guest) return toward({ x: 500, y: 335 });
  return inReach(guest) ? 'grab' : toward({ x: guest.x, y: 220 });
}

/**
 * Sees the street as it was 300 ms ago, through the public state alone. It knows where its own
 * figure is, and leaves 300 ms between presses of grab.
 */
export function scripted() {
  const memory = [];
  let lastGrab = -Infinity;
  return (game) => {
    const { player, step } = game.state;
    if (memory.push(game.state) <= REACTION_TICKS) return;
    const action = decide(memory.shift(), player);
    if (action === 'grab') {
      if (step - lastGrab < REACTION_TICKS) return;
      lastGrab = step;
    }
    game.input(action);
  };
}

/** Plays one course to its ending. */
export function playOut(createPlayer, options) {
  const game = createGame('south-park-run', options);
  const act = createPlayer();
  while (!game.state.over) {
    act(game);
    game.tick();
  }
  return game;
}

/** The last states of the courses with the seeds `1` to `count`, each after a prefix. */
export const playSeeds = (createPlayer, count, options, prefix = '') =>
  Array.from(
    { length: count },
    (_, index) => playOut(createPlayer, { ...options, seed: `${prefix}${index + 1}` }).state,
  );

/** A row of a table: the share of each ending, and the means. */
export function summarise(states) {
  const mean = (measure) => states.reduce((sum, state) => sum + measure(state), 0) / states.length;
  const share = (ending) => `${(100 * mean((state) => state.ending === ending)).toFixed(1)}%`;
  return {
    seeds: states.length,
    finish: share('finish'),
    hp: share('hp'),
    friend: share('friend'),
    'mean hit points': Math.round(mean((state) => state.hp)),
    'mean score': Math.round(mean((state) => state.score)),
  };
}
