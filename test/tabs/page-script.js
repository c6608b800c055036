// What one page load runs: the features that keep a game, and its list, with nothing drawn.
import { publicResults } from '../../components/contracts/earnings.js';
import { scoreTerms } from '../../components/cabinet/standing.js';
import { Machine } from '../../components/element/machine.js';
import { attempts } from '../../components/features/attempts.js';
import { autosave } from '../../components/features/autosave.js';
import { prize } from '../../components/features/prize.js';
import { restart } from '../../components/features/restart.js';
import { results } from '../../components/features/results/index.js';
import { saves } from '../../components/features/saves/index.js';
import { scores } from '../../components/features/scores/index.js';
import { rules as tiles } from '../../components/game-2048/rules/index.js';
import { Board } from '../../components/leaderboard/board.js';
import { borrowStore } from '../../components/page/storage/borrowed.js';
import { playerAt } from '../../components/leaderboard/player.js';
import { nameOfRules } from '../../components/page/storage/names.js';
import { storeWithRoom } from '../../components/page/storage/room.js';
import { rules as snake } from '../../components/snake-game/rules/index.js';

export { publicResults, statsOf } from '../../components/contracts/earnings.js';

export function createMachine(host) {
  const rules = host.tag === snake.tag ? snake : tiles;
  const features = [prize, restart, autosave, saves, results, scores, attempts];
  return new Machine(host, rules, { text: {} }, features);
}

/** A leaderboard far below its game, which it follows as the element does. */
export function createBoard(game, signal) {
  const { state, on } = game;
  borrowStore(storeWithRoom);
  const observer = { results: () => publicResults(game), changed() {}, sent() {} };
  const board = new Board(playerAt('https://scores.test'), observer, signal);
  const terms = { ...scoreTerms(state), board: '' };
  board.show({
    game: state.rules.tag,
    terms,
    rulesName: nameOfRules(state),
    period: 'all',
    limit: 10,
    near: false,
  });
  on('milestone', (name) => /win|over/.test(name) && board.collect());
  on('switched', () => board.collect());
  return board;
}
