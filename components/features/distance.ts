import type { Feature } from '../contracts/feature.js';
import { onAbort } from '../page/shared.js';
import { isFar } from '../page/survey.js';

/** A game that begins far from the screen leaves its board undrawn until it is near, focused or printed. */
export const distance: Feature = ({ state, ask, on, host, drawNow }) => {
  let looked = false;
  const arrive = (): void => ask.setFar(false);

  on('drawing', () => {
    if (!looked && host.isConnected) ask.setFar(isFar(host));
    looked = true;
  });
  on('mounted', (signal) => {
    if (!state.attention.far) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && arrive(),
      { rootMargin: '100%' },
    );
    observer.observe(host);
    onAbort(signal, () => observer.disconnect());
    host.addEventListener('focusin', arrive, { signal });
    // A script's `print()` would not wait for the next drawing.
    addEventListener('beforeprint', () => (arrive(), drawNow()), { signal });
  });
};
