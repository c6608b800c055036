// A game never writes to the address, so a link is still there after a reload. This remembers,
// for the tab, what the visitor did with it.
import { checksum } from '../core/hash.js';
import { PREFIX } from './storage/keys.js';

/** One that is `joined` gave the visitor's own game a score to beat, and no game of its own. */
export type Fate = 'taken' | 'joined' | 'closed';

const KEY = `${PREFIX}link`;

/** Remembers the fate of the link in the address, or with none forgets it. */
export function rememberLink(fate?: Fate): void {
  try {
    if (fate) sessionStorage.setItem(KEY, `${fate} ${checksum(location.hash)}`);
    else sessionStorage.removeItem(KEY);
  } catch {
    // The link then opens again.
  }
}

/** A link that is followed anew has no fate, whatever became of it before. */
export function recallLink(): Fate | undefined {
  try {
    // A frame that is loaded again with its page has not been reloaded itself.
    const { performance } = frameElement ? parent : window;
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const [fate, sum] = sessionStorage.getItem(KEY)!.split(' ');
    if (visit?.type !== 'navigate' && sum === checksum(location.hash)) return fate as Fate;
  } catch {
    // Nothing is remembered, or storage is blocked.
  }
  rememberLink();
  return undefined;
}
