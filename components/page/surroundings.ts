// Follows the page around its games, without polling: its theme, language and motion setting.
import { TEXT_EVENT } from './language.js';
import { onAbort, oncePerPage } from './shared.js';
import { isOnDark } from './survey.js';
import { ancestry } from './theme.js';

interface Watcher {
  around: readonly Node[];
  look(reworded?: boolean): void;
}

let observer: MutationObserver;
let darkSystem: MediaQueryList;
let reducedMotion: MediaQueryList;

/** Sites switch theme by an attribute on an ancestor, a style sheet, or a checkbox and `:has()`. */
const join = oncePerPage<Watcher>((watchers, signal) => {
  const { head } = document;
  const options = { capture: true, signal };
  const lookAll = (): void => watchers.forEach(({ look }) => look());
  const lookWithin = (changed: unknown[]): void =>
    watchers.forEach(({ around, look }) => around.some((node) => changed.includes(node)) && look());

  observer = new MutationObserver((records) => {
    const changed = records.map(({ target }) => target);
    if (changed.some((node) => head?.contains(node))) lookAll();
    else lookWithin(changed);
  });
  onAbort(signal, () => observer.disconnect());
  if (head) observer.observe(head, { attributes: true, childList: true, subtree: true });
  head?.addEventListener('load', lookAll, options);
  document.addEventListener('change', lookAll, options);
  document.addEventListener('transitionend', ({ target }) => lookWithin([target]), options);

  darkSystem = matchMedia('(prefers-color-scheme: dark)');
  reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  for (const query of [darkSystem, reducedMotion])
    query.addEventListener('change', lookAll, options);
  addEventListener(TEXT_EVENT, () => watchers.forEach(({ look }) => look(true)), options);
});

/**
 * Reports what is around an element: at once, on each change, and when text is registered.
 * A change in what `more` gives counts too.
 */
export function watchSurroundings(
  host: Element,
  report: (surroundings: { dark: boolean; calm: boolean; lang: string }) => void,
  signal: AbortSignal,
  more?: () => unknown,
): void {
  const around = ancestry(host);
  let reported = '';

  function look(reworded = false): void {
    const seen = {
      dark: isOnDark(host) ?? darkSystem.matches,
      calm: reducedMotion.matches,
      lang: around.find((element) => element.hasAttribute('lang'))?.getAttribute('lang') ?? '',
    };
    const before = reported;
    reported = JSON.stringify([seen, more?.()]);
    if (reworded || reported !== before) report(seen);
  }

  join({ around, look }, signal);
  for (const element of around) observer.observe(element, { attributes: true });
  look();
}
