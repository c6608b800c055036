import type { Feature } from '../contracts/feature.js';
import { toggle } from '../core/option-kinds.js';

/** A browser honours `autofocus` only on what it can focus itself, which leaves out the host. */
export const autofocus: Feature = ({ state, on, host, stage }) => {
  let offered = false;

  on('mounted', () => {
    const text = host.getAttribute('autofocus')?.trim().toLowerCase();
    if (offered || text === undefined || toggle(false).read(text, text) === false) return;
    offered = true;
    // As with a button, whatever has the focus, or is named by the address, comes first.
    const taken = document.activeElement !== document.body || document.querySelector(':target');
    if (!taken)
      stage.board.focus({ preventScroll: true, focusVisible: !state.attention.touchScreen });
  });
};
