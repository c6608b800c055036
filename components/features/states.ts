import type { Feature } from '../contracts/feature.js';

/** Gives the status to the page's style sheets, as `:state(playing)` and the like. */
export const states: Feature = ({ state, on, host }) => {
  let internals: ElementInternals | undefined;
  let shown: string | undefined;

  on('changed', () => {
    const status = state.closed ? 'closed' : state.shown.status;
    if (status === shown) return;
    shown = status;
    try {
      const { states } = (internals ??= host.attachInternals());
      states.clear();
      states.add(status);
    } catch {
      // Browsers from before 2024 have no custom states, or refuse these names.
    }
  });
};
