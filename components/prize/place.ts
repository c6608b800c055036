// Finds the game whose win a prize is for, and that win.
import { isGame, type Game } from '../levels/children.js';

export interface Place {
  /** The game or the pack that shows the prize. */
  holder: Element & { requestUpdate?(): void };
  /** A pack has none until its levels have come. */
  game?: Game;
}

/** Undefined if the element is neither in a game's `won` slot nor in a pack's `done`. */
export function placeOf(host: Element): Place | undefined {
  const slotted = host.closest('[slot=won],arcade-levels>[slot=done]');
  const holder = slotted?.parentElement as Game | null | undefined;
  if (!holder) return undefined;
  if (slotted!.slot === 'done')
    return { holder, game: [...holder.querySelectorAll<Game>('*')].filter(isGame).at(-1) };
  // A game made with the kit cannot be told from any other element until its script has run.
  return isGame(holder) || !holder.matches(':defined') ? { holder, game: holder } : undefined;
}

/**
 * Newest first. A series has other puzzles' results too. An earlier release kept a win only as the
 * game on the board.
 */
export function winsIn(game: Game): { recording?: string | null }[] {
  const { results = [], rulesName, prized } = game;
  const wins = results.filter(
    (each) => each.status === 'won' && each.counts && each.rulesName === rulesName,
  );
  return prized ? [...wins, game] : wins;
}
