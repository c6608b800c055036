// Every state in which a label or a button can come to a board, with the rules that the page has set.
import { createGame } from '../../components/engine.js';
import { frames, statusOf } from './games.js';

/** Enough for the puzzles and the small goals. A longer game is ended instead. */
const MOST_MOVES = 300;

/** A new game under an element's rules, in which the bot can be asked without assisting the element's. */
export async function copyOf(game) {
  const [tag, options] = await game.evaluate(({ localName, options }) => [localName, options]);
  const rules = Object.keys(createGame(tag).options).map((name) => [name, options[name]]);
  return createGame(tag, Object.fromEntries(rules));
}

function botMoves(copy) {
  const moves = [];
  while (copy.state.status === 'playing' && moves.length < MOST_MOVES) {
    const way = copy.hint() ?? copy.state.snakes[0].direction;
    moves.push(way);
    copy.input(way);
    copy.tick();
  }
  return moves;
}

/** Calls `check(name)` at each stop. */
export async function tour(game, check) {
  const stop = async (name, act, given) => {
    await game.evaluate(act, given);
    await frames(game.page(), 3);
    await check(name);
  };
  const play = (element, moves) => moves.forEach((move) => element.input(move));
  const press = (key) => game.page().keyboard.press(key);

  await stop('first', () => {});
  await stop('ready', (element) => {
    Object.assign(element, { autoplay: null, attempts: null, seed: 'gallery' });
    element.focus();
  });
  await stop('started', (element) => element.start());
  await stop('paused', (element) => element.pause());
  await press('Enter');
  await stop('resumed', () => {});

  if (!/snake|2048|threes/.test(await game.evaluate(({ localName }) => localName))) {
    await press('h');
    await stop('hinted', () => {});
  } else {
    const moves = botMoves(await copyOf(game));
    const middle = Math.ceil(moves.length / 2);
    await game.evaluate((element) => {
      element.speed = 'step';
      element.restart();
    });
    await stop('in play', play, moves.slice(0, middle));
    await stop('at its end', play, moves.slice(middle));
    await stop('going on', (element) => element.resume());
    if ((await statusOf(game)) !== 'playing') await game.evaluate((element) => element.restart());
    await press('h');
    await stop('hinted', () => {});
    await game.evaluate(play, ['up', 'right']);
    await stop('undone', (element) => element.undo());
  }
  await stop('ended', (element) => element.end());
  await stop('replay', (element) => element.watch(element.recording));
}
