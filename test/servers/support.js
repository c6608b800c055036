// A visitor who asks as the elements do.
import { configure } from '../../components/cabinet/attributes.js';
import { hash } from '../../components/core/hash.js';
import { GAMES } from '../../components/games.js';
import { call, tokenOf } from '../leaderboard/games.js';

export { assertRefused } from '../leaderboard/games.js';

/** A game's `terms`, from its attributes, with the rest of a query. */
function queryOf(game, { board = '', period = 'all', limit = 10, day, ...attributes }) {
  const { options, settings } = configure(GAMES[game], attributes);
  const { attempts, timezone, speed } = settings;
  const query = { ...options, attempts, timezone, speed, board, period, limit, day };
  return new URLSearchParams(Object.entries(query).filter(([, value]) => value != null));
}

/** `who` is a guest's name or a member's JWT. Each has a network of their own, unless they are `from` one. */
export function visitor({ address }, who = '', from = `198.51.100.${hash(who) % 250}`) {
  const token = who.includes('.') ? who : who && tokenOf(who);
  const headers = { 'x-forwarded-for': from };
  const ask = (path, method, body) =>
    call(`${address}/v1/${path}`, { method, body, headers, token });
  const read = (terms = {}, game = 'game-2048') =>
    ask(`lists/${game}?${queryOf(game, terms)}${who && '&_own=1'}`);
  return {
    ask,
    read,
    post: ({ recording }, terms) => ask('scores', 'POST', { name: who, recording, ...terms }),
    /** A list as `[name, score]`. */
    sees: async (terms, game) => (await read(terms, game)).rows.map((row) => [row.name, row.score]),
  };
}
