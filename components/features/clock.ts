import type { Feature } from '../contracts/feature.js';
import { onAbort } from '../page/shared.js';

/** The pace at which a bot or a recording plays a turn-based game. */
const TURN_MS = 220;

/** A longer gap between frames is a stall, and the game does not catch up on it. */
const STALL_MS = 200;

/** Steps the game at a fixed rate on any screen, and asks for frames only while it has work. */
export const clock: Feature = ({ state, ask, on }) => {
  let inPage = false;
  let request = 0;
  /** When the previous frame was, or 0 if the clock was standing still. */
  let last = 0;
  /** How much of the next step's time has passed, from 0 to 1. */
  let progress = 0;
  /** The state that the page was last told of. */
  let reported: object | undefined;

  const runs = (): boolean => inPage && state.clockRuns;

  /** Asks for a frame if there is a step to take or a change to report. */
  function wake(): void {
    if (request || !inPage) return;
    if (runs() || reported !== state.shown.state) request = requestAnimationFrame(frame);
  }

  function frame(now: number): void {
    const served = request;
    const gap = now - (last || now);
    try {
      advance(gap > STALL_MS ? 16 : gap);
      ask.showFrame(state.shown.realTime ? progress : 1);
      if (reported !== state.shown.state) {
        reported = state.shown.state;
        ask.reportChange();
      }
    } finally {
      last = runs() ? now : 0;
      // A listener may have moved the element, which has then asked for a frame anew.
      if (request === served) request = 0;
    }
    wake();
  }

  function advance(elapsed: number): void {
    const { shown, speed, watched } = state;
    let left = elapsed * speed * (watched?.rate ?? 1);
    while (runs() && state.shown === shown) {
      const period = shown.realTime ? shown.rules.tickTime!(shown.world) : TURN_MS;
      const needed = (1 - progress) * period;
      if (left < needed) {
        progress += left / period;
        return;
      }
      left -= needed;
      progress = 0;
      ask.beat();
    }
  }

  on('configured', (before) => {
    // An element's first game is no change, unless a save brought it back.
    if (!before && !state.own.resumed) reported = state.own.state;
  });
  on('switched', () => (progress = last = 0));
  on('changed', wake);
  on('connected', (signal) => {
    inPage = true;
    wake();
    onAbort(signal, () => {
      inPage = false;
      cancelAnimationFrame(request);
      request = last = 0;
    });
  });
};
