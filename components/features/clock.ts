import type { Feature } from '../contracts/feature.js';
import { onAbort } from '../page/shared.js';

/** A frame that is later than this is a stall, and the game does not catch up on it. */
const STALL_MS = 200;

const FRAME_MS = 16;

/** How long each number of the count before a resume stays up. */
const COUNT_MS = 500;

/** Steps the game at a fixed rate on any screen, and asks for frames only while it has work. */
export const clock: Feature = ({ state, ask, on, presentation }) => {
  let inPage = false;
  let request = 0;
  let alarm = 0;
  let counter = 0;
  /** When the previous frame was, or 0 if the clock was standing still. */
  let last = 0;
  /** How long after that frame the clock meant to sleep. */
  let rest = 0;
  /** How much of the next step's time has passed, from 0 to 1. */
  let progress = 0;
  /** The state that the page was last told of. */
  let reported: object | undefined;

  const runs = (): boolean => inPage && state.clockRuns;
  const hasNews = (): boolean => reported !== state.shown.state;

  /** Asks for a frame if there is a step to take or a change to report. */
  function wake(): void {
    clearTimeout(alarm);
    if (!request && inPage && (runs() || hasNews())) request = requestAnimationFrame(frame);
    if (!runs()) last = 0;
  }

  function frame(now: number): void {
    const served = request;
    const gap = now - (last || now);
    try {
      advance(gap > rest + STALL_MS ? rest + FRAME_MS : gap);
      ask.showFrame(state.shown.realTime ? progress : 1);
      if (hasNews()) {
        reported = state.shown.state;
        ask.reportChange();
      }
    } finally {
      last = runs() ? now : 0;
      // A listener may have moved the element, which has then asked for a frame anew.
      if (request === served) request = 0;
    }
    // Frames that a page times by a clock of its own cannot be waited for with a timer.
    const sleeps =
      presentation.glides && last && !hasNews() && now === document.timeline.currentTime;
    rest = sleeps ? (1 - progress) * state.beatTime : 0;
    // A frame's time is that of its start, so one asked for too early would find no step due.
    if (rest > FRAME_MS) alarm = setTimeout(wake, now + rest - performance.now());
    else wake();
  }

  function advance(elapsed: number): void {
    const { shown } = state;
    let left = elapsed;
    while (runs() && state.shown === shown) {
      const needed = (1 - progress) * state.beatTime;
      if (left < needed) {
        progress += left / state.beatTime;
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
  on('counted', () => {
    clearTimeout(counter);
    if (state.count) counter = setTimeout(ask.countDown, COUNT_MS);
    wake();
  });
  on('connected', (signal) => {
    inPage = true;
    wake();
    onAbort(signal, () => {
      inPage = false;
      cancelAnimationFrame(request);
      request = 0;
      wake();
    });
  });
};
