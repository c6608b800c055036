// The build writes the two lists in, from scripts/project.js.
declare const SHIPPED_TAGS: readonly string[];
declare const SHIPPED_LANGUAGES: readonly string[];

/** The companions' come before the games', and their scripts run in that order. */
export const TAGS = SHIPPED_TAGS;
export const LANGUAGES = SHIPPED_LANGUAGES;

export const PACK = 'arcade-levels';
export const LEADERBOARD = 'arcade-leaderboard';

export const isGame = (element: Element): boolean =>
  element.localName !== PACK && element.localName !== LEADERBOARD;

export const elementsInPage = (): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(`${TAGS}`),
];
