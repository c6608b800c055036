import { Game } from '../../components/core/game.js';
import { createGame } from '../../components/engine.js';
import { rules } from '../../components/snake-game/rules/index.js';
import { DIRECTIONS } from '../engine/support.js';

export const start = (options) => createGame('snake-game', { seed: 'rules', ...options });

export const headOf = (game, player = 1) => game.state.snakes[player - 1].body[0];

/** Takes a step in each of some directions, given by their first letters. */
export function walk(game, letters) {
  for (const letter of letters) {
    game.input(DIRECTIONS.find((direction) => direction[0] === letter));
    game.tick();
  }
  return game;
}

/** A game on 10x10 with the food at a point, and snakes as `[direction, head, ...rest]`. */
export function staged(snakes, food = [9, 9], options = {}) {
  const game = new Game(rules, start({ size: 10, players: snakes.length, ...options }).options);
  const { entities, resources } = game.world;
  const cell = ([x, y]) => y * 10 + x;
  resources.blocked.fill(0);
  snakes.forEach(([direction, ...points], index) => {
    const body = points.map(cell).reverse();
    Object.assign(entities[index], { body, direction: DIRECTIONS.indexOf(direction) });
    for (const part of body) resources.blocked[part] = 1;
  });
  entities.at(-1).food = cell(food);
  return game;
}

/** Points from text such as `2,0 1,0 0,0`. */
export const points = (text) => text.split(' ').map((point) => point.split(',').map(Number));
