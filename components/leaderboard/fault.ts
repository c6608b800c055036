import type { Problem } from '../core/options.js';
import { UNDEFINED, type Game } from './game.js';
import type { Settings } from './settings.js';

/** What the page has to mend before there can be a list, if anything. */
export function faultOf(settings: Settings, problems: Problem[], game?: Game): string | undefined {
  // A list under no name would mix with another.
  const grave = problems.find(({ name }) => name === 'src' || name === 'board');
  if (grave) return grave.message;
  if (!settings.src) return 'It needs src: the address of its server.';
  if (game?.matches(':defined') && !('results' in game)) return 'The game’s script is too old.';
  const { readyState } = document;
  const mayCome = readyState === 'interactive' && document.querySelector(UNDEFINED);
  if (game || mayCome || readyState === 'loading') return undefined;
  return `There is no game ${settings.for ? `with the id "${settings.for}"` : 'in the page'}.`;
}
