// Drawing helpers and types that only our own games use. They reach nothing that the kit does not.
import type { Options } from '../core/world.js';
import type { ElementOptions } from './element-types.js';
import type { AnyRules } from './rule-types.js';

export { ANIMATION_MS, verdictOf, type Worth } from '../contracts/presentation.js';
export type { ArcadeElement } from '../element/element.js';
export { breadthInTwoLines } from '../frame/lettering.js';
export { contrasting } from '../frame/styles/contrast.js';
export { sceneLayout } from '../frame/styles/scene.js';
export { gridArea, shape, shapeGrid } from '../frame/view-helpers.js';

/** The first release let a program read any name from `options`. */
export type ShippedOptions<R extends AnyRules> = ElementOptions<R> &
  Options &
  Readonly<Record<string, unknown>>;
