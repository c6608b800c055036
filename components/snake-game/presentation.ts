import { html } from 'lit';
import { isEmoji } from '../core/lists.js';
import { mosaic } from '../core/mosaic.js';
import type { Presentation, Stage } from '../kit/index.js';
import { gridText, verdictOf } from '../kit/own-drawing.js';
import { intro, verdict } from './duel.js';
import { foodOf, headOf, snakesOf, spaceOf, type SnakeWorld } from './rules/world.js';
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

/** Each of these names the apples or the stones, and has another for a page that shows its own. */
function reword(key: string, _: SnakeWorld, { settings: { food, stone } }: Stage): string {
  const others: Record<string, unknown> = {
    'snake.rules': (food || stone) && 'snake.ownRules',
    'snake.foodAt': food && 'snake.ownFoodAt',
    'snake.food': food && 'snake.ownFood',
    'snake.obstacle': stone && 'snake.ownObstacle',
  };
  return `${others[key] || key}`;
}

function sketch(world: SnakeWorld, { settings }: Stage): string {
  const { width, blocked, obstacles } = world.resources;
  const own = (name: string, usual: string): string =>
    isEmoji(`${settings[name]}`) ? `${settings[name]}` : usual;
  const emoji = ['🟩', own('stone', '⬛'), '🟪', '🟧', own('food', '🍎'), own('head', '🐍'), '💥'];
  const cells = blocked.map(() => 0);
  for (const cell of obstacles) cells[cell] = 1;
  for (const cell of foodOf(world)) cells[cell] = 4;
  snakesOf(world).forEach((snake, index) => {
    for (const cell of snake.body) cells[cell] = 2 + index;
    cells[headOf(snake)] = snake.alive ? 5 : 6;
  });
  return mosaic(cells, width, (kind) => emoji[kind]);
}

export const presentation: Presentation<SnakeWorld> = {
  name: 'snake',
  text: { ...gridText, ...text },
  styles: [colours, styles],
  ratio: ({ resources }) => resources.width / resources.height,
  reword,
  goal: (world, { say }) => say(`snake.${feat(world) ?? 'goal'}`, { goal: world.options.goal }),
  legend: ({ options }, { say }) =>
    options.players > 1 ? html`<p>${say('snake.duel')}</p>` : undefined,
  aim(world, { say }, stated) {
    const { goal, spawn } = world.options;
    const other = feat(world);
    return (
      (stated || !spawn) && say(other ? `snake.${other}Aim` : 'snake.length', { length: goal })
    );
  },
  worthSeeing: ({ resources }) => [resources.width, resources.blocked],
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
    if (world.resources.winner) return verdict(world, stage);
    const [{ body, alive }] = snakesOf(world);
    // A board that is filled or cleared is a win of its own, even after another.
    const title = alive && !world.endedBy ? say('won') : verdictOf(world, stage);
    return { title, detail: say('snake.length', { length: body.length }) };
  },
};
