import { indexes } from '../core/grid.js';
import type { Fact, Stage } from '../kit/index.js';
import { DIRECTIONS } from '../kit/rules.js';
import {
  foodOf,
  headOf,
  neighbour,
  POINTS_PER_FOOD,
  snakesOf,
  type Snake,
  type SnakeWorld,
} from './rules/world.js';

/** A larger table is no help to anyone, and slow to keep up. */
const MAX_TABLE_CELLS = 900;
const MAX_SPOKEN_FOOD = 20;

function sayPlace(key: string, cell: number, world: SnakeWorld, { say }: Stage): string {
  const { width } = world.resources;
  return ` ${say(key, { row: Math.floor(cell / width) + 1, column: (cell % width) + 1 })}`;
}

function sayFood(world: SnakeWorld, stage: Stage): string {
  return foodOf(world)
    .slice(0, MAX_SPOKEN_FOOD)
    .map((cell) => sayPlace('snake.foodAt', cell, world, stage))
    .join('');
}

/** Where a head is, and which of the three ways on would end the game. */
function saySurroundings(snake: Snake, world: SnakeWorld, stage: Stage): string {
  const head = headOf(snake);
  const blocked = DIRECTIONS.filter((_, direction) => {
    const cell = neighbour(world, head, direction);
    const free = world.resources.blocked[cell] === 0 || cell === snake.body[0];
    return direction !== (snake.direction ^ 2) && !free;
  });
  const directions = blocked.map((direction) => stage.say(direction)).join(', ');
  const warning = directions && ` ${stage.say('snake.blocked', { directions })}`;
  return sayPlace('snake.at', head, world, stage) + warning;
}

/** With two players, the score of each. */
export function result(world: SnakeWorld, { say, number }: Stage): string | undefined {
  const scores = snakesOf(world).map(
    ({ eaten }, index) =>
      `${say('player', { player: index + 1 })}: ${number(eaten * POINTS_PER_FOOD)}`,
  );
  return scores[1] && scores.join(' · ');
}

export function announce(world: SnakeWorld, facts: readonly Fact[], stage: Stage): string {
  const score = facts.some(({ type }) => type === 'ate')
    ? (result(world, stage) ?? stage.say('scored', { score: world.score }))
    : '';
  if (stage.settings.speed !== 'step') return score;
  const food = score && `${score}.${sayFood(world, stage)}`;
  return food + saySurroundings(snakesOf(world)[0], world, stage);
}

export function describe(world: SnakeWorld, stage: Stage): string {
  const { say } = stage;
  const snakes = snakesOf(world).map(
    (snake) =>
      `${say('snake.length', { length: snake.body.length })}. ` +
      say('snake.heading', { direction: say(DIRECTIONS[snake.direction]) }) +
      saySurroundings(snake, world, stage),
  );
  return snakes.join(' ') + sayFood(world, stage);
}

/** Only with `speed="step"` does the board stand still long enough to be read cell by cell. */
export function cells(world: SnakeWorld, { say, settings }: Stage): string[][] | undefined {
  const { width, height, blocked, obstacles, sealed } = world.resources;
  if (settings.speed !== 'step' || blocked.length > MAX_TABLE_CELLS) return undefined;
  const [empty, body] = [say('empty'), say('snake.body')];
  const names = blocked.map((full) => (full ? body : empty));
  for (const cell of sealed) names[cell] = empty;
  for (const cell of obstacles) names[cell] = say('snake.obstacle');
  names[headOf(snakesOf(world)[0])] = say('snake.head');
  for (const cell of foodOf(world)) names[cell] = say('snake.food');
  return indexes(height).map((y) => names.slice(y * width, (y + 1) * width));
}
