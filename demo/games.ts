import type { Rules } from '../components/core/rules.js';
import { rules as rules2048 } from '../components/game-2048/rules/index.js';
import { text as text2048 } from '../components/game-2048/text.js';
import { rules as snakeRules } from '../components/snake-game/rules/index.js';
import { text as snakeText } from '../components/snake-game/text.js';
import { rules as runnerRules } from '../components/south-park-run/rules/index.js';
import { text as runnerText } from '../components/south-park-run/text.js';
import { rules as threesRules } from '../components/threes-1536/rules/index.js';
import { text as threesText } from '../components/threes-1536/text.js';

export interface Game {
  readonly title: string;
  readonly rules: Rules;
}

export const games: readonly Game[] = [
  { title: snakeText['snake.title'], rules: snakeRules },
  { title: text2048['2048.title'], rules: rules2048 },
  { title: threesText['threes.title'], rules: threesRules },
  { title: runnerText['runner.title'], rules: runnerRules },
];
