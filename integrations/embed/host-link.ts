// With `share-url`, a share link opens the page around the frame, so the run is in that page's address.
import { holdsRecording, withRecording } from '../../components/core/link.js';
import { MARK } from '../../components/features/results/luggage.js';

/** Left there, a visitor's progress would be offered at each reload, and go out with a copied address. */
function clearHostAddress(): void {
  const address = withRecording(parent.location.href, '').replace(/.arcade=$/, '');
  parent.history.replaceState(parent.history.state, '', address);
}

/** Mirrors that run in the frame's own address, where the games look for one. */
export function followHostLink(): void {
  // It is null where there is no frame, and in one on another origin, whose address cannot be read.
  if (!frameElement) return;
  const follow = (): void => {
    const hash = holdsRecording(parent.location.hash) ? parent.location.hash : '';
    if (hash === location.hash) return;
    history.replaceState(null, '', location.href.split('#')[0] + hash);
    if (hash.includes(MARK)) clearHostAddress();
    dispatchEvent(new HashChangeEvent('hashchange'));
  };
  parent.addEventListener('hashchange', follow);
  if (holdsRecording(parent.location.hash)) follow();
}
