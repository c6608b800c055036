// What our own games draw with, some of which the kit does not publish.
import { unsafeCSS, type CSSResult } from 'lit';
import { contrasting as asText } from '../frame/styles/contrast.js';

export { ANIMATION_MS, verdictOf } from '../contracts/presentation.js';
export { breadthInTwoLines } from '../frame/lettering.js';
export { sceneLayout } from '../frame/styles/scene.js';
export { text as gridText } from '../frame/text.js';
export { element, figure, gridArea, shape, shapeGrid } from '../frame/view-helpers.js';
export { decodedPicture } from '../page/pictures.js';

export const contrasting = (...given: Parameters<typeof asText>): CSSResult =>
  unsafeCSS(asText(...given));
