// `arcade-elements/kit/rules`: the half of the kit that needs no DOM. Whatever is here is permanent.
export { FOUR_WAYS } from '../core/controls.js';
export { DIRECTIONS, STEP_X, STEP_Y, type Direction } from '../core/directions.js';
export { dimensions, gridSize, type GridSize } from '../core/grid.js';
export { moves, time } from '../core/limits.js';
export { isPicture } from '../core/lists.js';
export { face, faces, names } from '../core/look-kinds.js';
export { choice, freeText, integer, toggle } from '../core/option-kinds.js';
export type { Option, Refuse } from '../core/options.js';
export { below, between, pick, take, type Random } from '../core/random.js';
export type { Bot, System, Thought, Visible } from '../core/rules.js';
export { create, destroy, end, query, reachGoal } from '../core/world.js';
export type { Entity, Fact, Options, With, World } from '../core/world.js';
export { decline } from './decline.js';
export { defineRules } from './define-rules.js';
export type { ActionOf, GameRules, OptionsOf, WorldOf } from './rule-types.js';
