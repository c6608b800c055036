// All that a game may use besides `core` and `tiles`. Its rules use only `core`.
export { ANIMATION_MS, verdictOf } from './contracts/presentation.js';
export type { Outcome, Presentation, Say, Stage, View, Worth } from './contracts/presentation.js';
export { ArcadeElement, baseStyles, define, propertiesOf, type Value } from './element/element.js';
export { element, figure, gridArea, shape, shapeGrid } from './frame/view-helpers.js';
export { breadthInTwoLines } from './frame/lettering.js';
export { contrasting } from './frame/styles/contrast.js';
export { sceneLayout } from './frame/styles/scene.js';
export type { Note } from './page/synthesiser.js';
