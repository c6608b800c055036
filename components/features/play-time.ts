import type { Session } from '../cabinet/state.js';
import type { Feature } from '../contracts/feature.js';

/** Measures how long a game is played for. It needs no timer, as nothing shows the time meanwhile. */
export const playTime: Feature = ({ state, ask, on }) => {
  /** The game that was being played when this last looked. */
  let playing: Session | false = false;
  let since = 0;

  function charge(): void {
    const { shown, attention, sheet, count } = state;
    const now = performance.now();
    if (playing === shown) ask.addPlayTime(now - since);
    // A turn-based game has no pause but the visitor's leaving it.
    const attended = shown.ticking || attention.engaged || attention.remote;
    playing = shown.running && attended && attention.visible && !sheet && !count && shown;
    since = now;
  }

  for (const notice of ['acting', 'keep', 'changed', 'milestone', 'updated'] as const)
    on(notice, charge);
};
