// What one page load runs: the features that keep a game, with nothing drawn.
import { Machine } from '../../components/element/machine.js';
import { attempts } from '../../components/features/attempts.js';
import { autosave } from '../../components/features/autosave.js';
import { restart } from '../../components/features/restart.js';
import { saves } from '../../components/features/saves/index.js';
import { scores } from '../../components/features/scores/index.js';
import { stats } from '../../components/features/stats/index.js';
import { rules as tiles } from '../../components/game-2048/rules/index.js';
import { rules as snake } from '../../components/snake-game/rules/index.js';

export function createMachine(host) {
  const rules = host.tag === snake.tag ? snake : tiles;
  return new Machine(host, rules, { text: {} }, [
    restart,
    autosave,
    saves,
    scores,
    stats,
    attempts,
  ]);
}
