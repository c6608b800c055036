import type { Feature } from '../contracts/feature.js';

/** The on-screen controls of a game that draws its own. */
export const pad: Feature = ({ state, presentation, stage }) => ({
  pad: () => state.padded && presentation.pad?.(stage, state.shown.world),
});
