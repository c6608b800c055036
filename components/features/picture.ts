import type { Feature } from '../contracts/feature.js';
import type { View } from '../contracts/presentation.js';
import type { Fact } from '../core/world.js';
import { onAbort } from '../page/shared.js';

/** Only a script moves more often than this, and animating each of its moves would be slow. */
const TURNS_A_FRAME = 4;

/** Keeps a game's view alive while the element is in the page, and shows it the world. */
export const picture: Feature = ({ state, on, presentation, stage }) => {
  let view: View | undefined;
  let mounted = false;
  let turnsInFrame = 0;
  /** The view has missed a turn, and jumps to the present at the next drawing. */
  let behind = false;

  function show(facts?: readonly Fact[]): void {
    const { world, status, realTime } = state.shown;
    const hurried = !realTime && !!facts?.length && ++turnsInFrame > TURNS_A_FRAME;
    behind = !!facts && (hurried || behind);
    if (mounted && !facts) stage.root.style.setProperty('--_ratio', `${presentation.ratio(world)}`);
    if (!view || behind) return;
    view.show(world, facts);
    // A pause leaves the picture where it was, part of the way between two steps.
    if (!state.clockRuns && !(facts && status === 'paused')) view.frame?.(1);
  }

  on('mounted', (signal) => {
    mounted = behind = true;
    onAbort(signal, () => {
      mounted = false;
      view?.dispose?.();
      view = undefined;
      for (const place of [stage.board, stage.panel, stage.tray]) place.replaceChildren();
    });
  });
  on('changed', show);
  on('drawn', () => {
    const wanted = mounted && !view && !state.attention.far;
    if (wanted) view = presentation.createView(stage);
    if (wanted || behind) show();
  });
  on('dragged', (x, y) => view?.drag?.(x, y));
  on('frame', (progress) => {
    turnsInFrame = 0;
    if (state.clockRuns) view?.frame?.(progress);
  });
};
