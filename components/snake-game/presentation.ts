import { html } from 'lit';
import { isEmoji } from '../core/lists.js';
import { mosaic } from '../core/mosaic.js';
import type { Presentation, Stage } from '../kit/index.js';
import { verdictOf, type Worth } from '../kit/own-drawing.js';
import { STEP_X } from '../kit/rules.js';
import { intro } from './duel.js';
import {
  foodOf,
  headOf,
  neighbour,
  OUTSIDE,
  snakesOf,
  spaceOf,
  type SnakeWorld,
} from './rules/world.js';
import { SOUNDS } from './sounds.js';
import { announce, cells, describe, result } from './speech.js';
import { colours } from './colours.js';
import { styles } from './styles.js';
import { text } from './text.js';
import { FieldView } from './view/field.js';

/** What wins, if it comes before the `goal` length can. */
function feat(world: SnakeWorld): 'clear' | 'fill' | undefined {
  const { goal, spawn } = world.options;
  const longest = Math.max(...snakesOf(world).map(({ body }) => body.length));
  const most = spawn ? spaceOf(world) : longest + foodOf(world).length;
  if (goal !== 'full' && goal <= most) return undefined;
  return spawn ? 'fill' : 'clear';
}

function sketch(world: SnakeWorld, { settings }: Stage): string {
  const { width, blocked, obstacles } = world.resources;
  const food = isEmoji(`${settings.food}`) ? `${settings.food}` : '🍎';
  const emoji = ['🟩', '⬛', '🟪', '🟧', food, '🐍', '💥'];
  const cells = blocked.map(() => 0);
  for (const cell of obstacles) cells[cell] = 1;
  for (const cell of foodOf(world)) cells[cell] = 4;
  snakesOf(world).forEach((snake, index) => {
    for (const cell of snake.body) cells[cell] = 2 + index;
    cells[headOf(snake)] = snake.alive ? 5 : 6;
  });
  return mosaic(cells, width, (kind) => emoji[kind]);
}

/** A head matters most, with the cells round it, and then the food. */
function worthSeeing(world: SnakeWorld): Worth {
  const { width, blocked } = world.resources;
  const cells = [...blocked];
  for (const cell of foodOf(world)) cells[cell] = 1e3;
  for (const head of snakesOf(world).map(headOf)) {
    for (const way of STEP_X.keys()) {
      const next = neighbour(world, head, way);
      if (next !== OUTSIDE) cells[next] += 100;
    }
    cells[head] = 1e6;
  }
  return [width, cells];
}

export const presentation: Presentation<SnakeWorld> = {
  name: 'snake',
  text,
  styles: [colours, styles],
  ratio: ({ resources }) => resources.width / resources.height,
  explain: (_, { settings, say }) => (settings.food ? say('snake.ownRules') : undefined),
  goal: (world, { say }) => say(`snake.${feat(world) ?? 'goal'}`, { goal: world.options.goal }),
  aim(world, { say }, stated) {
    const { goal, spawn } = world.options;
    const other = feat(world);
    return (
      (stated || !spawn) && say(other ? `snake.${other}Aim` : 'snake.length', { length: goal })
    );
  },
  worthSeeing,
  glides: true,
  intro,
  createView: (stage) => new FieldView(stage),
  sound: ({ type }) => SOUNDS[type],
  announce,
  describe,
  cells,
  result,
  sketch,
  outcome(world, stage) {
    const { say } = stage;
    const { winner } = world.resources;
    if (winner === 'draw') return { title: say('snake.draw') };
    if (winner) {
      const detail = html`<div class="champion player${winner}"></div>`;
      return { title: say('snake.winner', { player: winner }), detail };
    }
    const [{ body, alive }] = snakesOf(world);
    // A board that is filled or cleared is a win of its own, even after another.
    const title = alive && !world.endedBy ? say('won') : verdictOf(world, stage);
    return { title, detail: say('snake.length', { length: body.length }) };
  },
};
