import type { Context } from '../../contracts/feature.js';
import { describeProblem } from '../../core/options.js';

const NAMES = ['sound-score', 'sound-win', 'sound-lose', 'music'] as const;

type Name = (typeof NAMES)[number];

export interface SoundFiles {
  /** Fetches, starts and stops them, as the game now stands. */
  follow(wanted: boolean): void;
  /** Undefined if the page names none, or it failed. */
  player(name: Name): HTMLAudioElement | undefined;
}

/** The page's own sounds. Audio elements stream them, and unlike Web Audio need no CORS. */
export function soundFiles({ state, ask }: Context): SoundFiles {
  const players: Partial<Record<Name, HTMLAudioElement>> = {};

  function report(): void {
    const failed = NAMES.filter((name) => players[name]?.error);
    const cause = 'The sound did not load.';
    ask.noteFiles(
      'sounds',
      failed.map((name) => describeProblem(name, state.settings[name], cause)),
    );
  }

  function follow(wanted: boolean): void {
    const { attention, shown, settings } = state;
    const heard = wanted && attention.visible && !attention.far;
    for (const name of NAMES) {
      const loop = name === 'music';
      const address = settings[name];
      const old = players[name];
      if (old && old.getAttribute('src') !== address) {
        old.pause();
        delete players[name];
        if (old.error) report();
      }
      if (heard && address)
        players[name] ??= Object.assign(new Audio(address), { loop, onerror: report });
      const player = players[name];
      if (!player) continue;
      if (!heard || (loop ? !shown.running : shown.status === 'paused')) player.pause();
      else if (loop && player.paused && !player.error) player.play().catch(() => {});
    }
  }

  return { follow, player: (name) => (players[name]?.error ? undefined : players[name]) };
}
