import { nextMidnight } from '../cabinet/calendar.js';
import type { Feature } from '../contracts/feature.js';
import { onAbort } from '../page/shared.js';

const MINUTE_MS = 60_000;
const SHORT = { day: 'numeric', month: 'short' } as const;

/** A daily game's date and, once its attempts are used, the wait for the next. */
export const daily: Feature = ({ state, on, host, stage, redraw }) => {
  let timer = 0;

  const untilNext = (): number => nextMidnight(state.settings.timezone) - Date.now();
  const isSpent = (): boolean => state.own.terms.stake === 'daily' && state.next === 'practice';

  /** At midnight the card stays, and its button offers the new day's game. */
  function schedule(): void {
    clearTimeout(timer);
    const atRest = state.own.world.status !== 'playing' || state.barred;
    const waits =
      isSpent() && atRest && !state.watched && state.attention.visible && host.isConnected;
    timer = waits ? setTimeout(redraw, untilNext() % MINUTE_MS || MINUTE_MS) : 0;
  }

  function wait(): string {
    const minutes = Math.ceil(untilNext() / MINUTE_MS);
    return stage.say('nextIn', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  }

  on('drawn', schedule);
  on('changed', () => timer && schedule());
  on('connected', (signal) => onAbort(signal, () => clearTimeout(timer)));

  return {
    chips() {
      // A link may bring another day's game.
      const day = state.shown.world.options.seed;
      if (state.options.seed !== 'daily' || !/^\d{4}-\d\d-\d\d$/.test(day) || !Date.parse(day))
        return false;
      const [value, short] = [undefined, SHORT].map((style) =>
        stage.wording.day(Date.parse(day), style),
      );
      return { part: 'date', value, short };
    },
    endingNotes: () => isSpent() && wait(),
  };
};
