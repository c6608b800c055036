// Real games to post, and a visitor to post them.
import assert from 'node:assert/strict';
import { createGame } from '../../components/engine.js';
import { GAMES } from '../../components/games.js';
import { decode, encode } from '../../components/core/recording.js';
import { pick, seedRandom } from '../../components/core/random.js';

const WAYS = ['up', 'down', 'left', 'right'];

/** Plays by chance, until the game stops or has taken so many steps. */
export function playOn(game, way, steps = Infinity) {
  const random = seedRandom(`${way}`);
  while (game.state.status === 'playing' && game.state.step < steps) game.input(pick(random, WAYS));
  return game;
}

export const resultOf = ({ recording, state }) => ({ recording, score: state.score });

/** A finished game of 2048. Each `way` plays another. */
export const played = (way, options = {}) =>
  resultOf(playOn(createGame('game-2048', { seed: `seed ${way}`, ...options }), way));

/** A recording that says something else, with a checksum to match. */
export const altered = ({ recording }, change) => ({
  recording: encode({ ...decode(recording, Object.values(GAMES)), ...change }),
});

/** So many games, worst first, no two with one score. */
export function ladder(count, options, name = 'rung') {
  const byScore = new Map();
  for (let way = 0; byScore.size < count; way++) {
    const game = played(`${name} ${way}`, options);
    byScore.set(game.score, game);
  }
  return [...byScore.values()].sort((a, b) => a.score - b.score);
}

/** A real-time game that the bot plays for a while, or to its end. */
export function byBot(tag, options, steps = 200) {
  const game = createGame(tag, { seed: 'bot', ...options });
  while (game.state.status === 'playing' && game.state.step < steps) {
    const action = game.hint();
    if (action) game.input(action);
    game.tick();
  }
  game.end();
  return resultOf(game);
}

export const tokenOf = (name) => Buffer.from(name).toString('hex').padEnd(20, '-');

/** Gives the body of an answer, with its status. */
export async function call(address, { method = 'GET', token, body, headers } = {}) {
  // As the elements ask a WordPress site.
  const isWordPress = address.includes('?rest_route=');
  const response = await fetch(address.replace(/(?<=\?.*)\?/g, '&'), {
    method,
    headers: {
      ...(token && { [isWordPress ? 'arcade-leaderboard' : 'authorization']: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
      ...headers,
    },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  const answer = await response.json();
  return Object.defineProperties(answer, {
    status: { value: response.status },
    headers: { value: response.headers },
  });
}

export function visitor({ address }, name, headers) {
  const ask = (path, method, body) =>
    call(`${address}/v1/${path}`, { method, body, headers, token: name && tokenOf(name) });
  const read = (terms, game = 'game-2048') => ask(`lists/${game}?${new URLSearchParams(terms)}`);
  return {
    ask,
    read,
    post: ({ recording }, terms) => ask('scores', 'POST', { name, recording, ...terms }),
    /** A list as `[name, score]`. */
    sees: async (terms, game) => (await read(terms, game)).rows.map((row) => [row.name, row.score]),
  };
}

export function assertRefused(answer, status, code, cause = /./) {
  assert.deepEqual([answer.status, answer.code], [status, code], answer.error);
  assert.match(answer.error, cause);
}

/** Each `way` plays another game. */
export function won(way, options) {
  for (let tries = 0; ; tries++) {
    const game = createGame('game-2048', { goal: 16, seed: `seed ${way}`, ...options });
    if (playOn(game, `${way} ${tries}`).state.status === 'won') return resultOf(game);
  }
}
