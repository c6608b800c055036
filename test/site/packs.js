// Reads the level packs out of their own pages, and knows how each level is won.
import { readFileSync } from 'node:fs';
import { createGame } from '../../components/engine.js';
import { fromRoot } from '../../scripts/project.js';

const WAYS = { U: 'up', R: 'right', D: 'down', L: 'left' };

/** These are the element's business, and the engine would refuse them. */
const NOT_RULES = [
  ...['id', 'heading', 'without', 'theme', 'food', 'tile-colors', 'backdrop', 'hero', 'crowd'],
  ...['date', 'from', 'until', 'timezone'],
  ...[
    'friend',
    'friend-face',
    'herd',
    'herd-name',
    'hazards',
    'hazard-name',
    'treats',
    'treat-name',
  ],
];

/** Each of a gallery page's games, with a function that starts it in the engine. */
export function gamesOf(page, tag) {
  const html = readFileSync(fromRoot(`demo/gallery/${page}.html`), 'utf8');
  return [...html.matchAll(new RegExp(`<${tag}((?:\\s+[\\w-]+="[^"]*")*)\\s*>`, 'g'))].map(
    ([, text]) => {
      const pairs = [...text.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, ...pair]) => pair);
      const rules = Object.fromEntries(pairs.filter(([name]) => !NOT_RULES.includes(name)));
      const start = (changes) => createGame(tag, { ...rules, ...changes });
      return { ...Object.fromEntries(pairs), tag, start };
    },
  );
}

/** `R6 D2` is six steps right and then two down. */
const ROUTES = {
  rock: 'R6 D6 L6',
  kelp: 'D7 R4 U8 R4 D8',
  pools: 'L5 U5 R5',
  oysters: 'U3 L7 U5 L4 D4 R3 U4 R4 U1',
  nautilus: 'R9 D10 L10 U7 R7 D4 L4 U2',
  grotto: 'R3 U4 L3 D8 R9 U8 L5 D4 R3',
  breath: 'R8 U8 L8 D4 R4',
  anchor: 'R12 D4 L5 U3 R7 D3 L4 D5 R4 D7 L4 D5 R3 D3 L4 U7 L4 D1',
  undertow: 'R7 U3 R3 U4 L8 D3 L3 D4 L3 D3 L3 D4 R7 U3 R1',
  caves: 'R9 U3 L8 U8 L3 D3 R3 D4 R6 D3 L8 U5 R8 U5 R3 D3',
  coral: 'L9 U4 L4 U5 L4 U8 R4 U5 R4 U2',
  kraken: 'R5 U3 R3 U5 R3 U7 R3 D7 R3 D5 R3 U7',
  harbour: 'D4 R4 U5 R4 D5 R4 U4',
};

/** A way to win a Snake level, as straight runs. */
export const routeOf = ({ id }) =>
  ROUTES[id].split(' ').map((run) => ({ way: WAYS[run[0]], steps: +run.slice(1) }));

/**
 * Tries every sequence of legal moves that a puzzle's limit allows. Gives the shortest that wins,
 * and the share of them all that do.
 */
export function search(puzzle) {
  const game = puzzle.start();
  const known = new Map();
  const line = [];

  function explore() {
    const { status, over, board, step, score } = game.state;
    if (status === 'won') return { wins: 1, endings: 1, shortest: [] };
    if (over) return { wins: 0, endings: 1 };
    // Where tiles still come, the same board may have different luck ahead of it.
    const key = game.options.spawn ? `${line}` : `${board} ${step} ${score}`;
    if (known.has(key)) return known.get(key);
    const total = { wins: 0, endings: 0 };
    for (const way of Object.values(WAYS)) {
      if (!game.input(way)) continue;
      line.push(way);
      const { wins, endings, shortest } = explore();
      line.pop();
      game.undo();
      total.wins += wins;
      total.endings += endings;
      if (shortest && shortest.length + 1 < (total.shortest?.length ?? Infinity)) {
        total.shortest = [way, ...shortest];
      }
    }
    known.set(key, total);
    return total;
  }

  const { wins, endings, shortest } = explore();
  return { shortest, share: wins / endings };
}

/** Lets the games' own bot play, for longer than any level needs. */
export function botWins(game) {
  while (game.state.status === 'playing' && game.state.step < 500) {
    const way = game.hint();
    if (!way) break;
    game.input(way);
    game.tick();
  }
  return game.state.status === 'won';
}

/** The runner's bot is asked ten times a second, which fingers could follow. */
export const BEAT_TICKS = 6;

/** Lets the bot play a runner to its end. Gives what it did, and for how many beats each time. */
export function movesOf(game) {
  const moves = [];
  while (game.state.status === 'playing') {
    const action = game.hint();
    if (action) game.input(action);
    if (action || !moves.length) moves.push({ action, beats: 0 });
    moves.at(-1).beats++;
    game.tick(BEAT_TICKS);
  }
  return moves;
}
