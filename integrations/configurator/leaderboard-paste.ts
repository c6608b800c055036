// Reads a leaderboard back out of pasted markup.
import { findGame } from '../../components/leaderboard/game.js';
import { LEADERBOARD_ATTRIBUTES } from '../../components/catalogue/leaderboard.js';
import type { Texts } from './draft.js';

/** The first leaderboard in the document that follows this game or pack. */
export function listFollowing(element: Element): Element | undefined {
  return [...element.ownerDocument.querySelectorAll('arcade-leaderboard')].find((list) =>
    element.contains(findGame(list, list.getAttribute('for')?.trim() ?? '') ?? null),
  );
}

export function leaderboardTexts(element: Element): Texts {
  const list = listFollowing(element);
  if (!list) return {};
  const entries = Object.entries(LEADERBOARD_ATTRIBUTES).map(([name, attribute]) => [
    name,
    list.getAttribute(attribute) ?? '',
  ]);
  return Object.fromEntries(entries);
}
