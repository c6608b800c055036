import type { Feature } from '../contracts/feature.js';
import { onAbort } from '../page/shared.js';

/** Has a running game kept now and then, and as it leaves. The cabinet keeps one that stops. */
export const autosave: Feature = ({ state, ask, on }) => {
  let timer = 0;

  on('changed', () => {
    const { unkept, world, realTime } = state.own;
    // Each save writes the whole recording, so a longer game saves less often.
    if (unkept) timer ||= setTimeout(ask.keep, 2000 + world.step / (realTime ? 20 : 5));
  });
  on('keep', () => {
    clearTimeout(timer);
    timer = 0;
  });
  on('connected', (signal) => {
    addEventListener('pagehide', ask.keep, { signal });
    onAbort(signal, ask.keep);
  });
};
