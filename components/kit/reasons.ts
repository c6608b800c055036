import type { Feature } from '../contracts/feature.js';
import { declineIn } from './decline.js';

/** Shows and speaks why the rules declined an action, until the game next changes. */
export const reasons: Feature = ({ state, ask, on, stage, redraw }) => {
  let shown: ReturnType<typeof declineIn>;

  const words = (): string => stage.say(shown!.reason, shown!.values);

  function lookAtInput(): void {
    const declined = declineIn(state.own.world);
    if (declined === shown) return;
    shown = declined;
    redraw();
    if (shown) ask.announce(words());
  }

  // An input that does nothing is not reported, so its world is looked at once it has been tried.
  on('acting', () => queueMicrotask(lookAtInput));
  on('switched', () => (shown = undefined));
  return { chips: () => !!shown && { part: 'reason', kind: 'slight', value: words() } };
};
