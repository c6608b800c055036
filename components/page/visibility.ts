import { onAbort, oncePerPage } from './shared.js';

interface Watcher {
  host: Element;
  onScreen: boolean;
  report(visible: boolean): void;
}

const tell = ({ onScreen, report }: Watcher): void => report(onScreen && !document.hidden);

let observer: IntersectionObserver;

const join = oncePerPage<Watcher>((watchers, signal) => {
  observer = new IntersectionObserver((entries) => {
    for (const watcher of watchers) {
      const latest = entries.findLast(({ target }) => target === watcher.host);
      if (!latest) continue;
      watcher.onScreen = latest.isIntersecting;
      tell(watcher);
    }
  });
  onAbort(signal, () => observer.disconnect());
  document.addEventListener('visibilitychange', () => watchers.forEach(tell), { signal });
});

/** Reports whether an element is on screen in a tab that is showing. At first it counts as on screen. */
export function watchVisibility(
  host: Element,
  report: Watcher['report'],
  signal: AbortSignal,
): void {
  const watcher = { host, report, onScreen: true };
  join(watcher, signal);
  observer.observe(host);
  onAbort(signal, () => observer.unobserve(host));
  tell(watcher);
}
