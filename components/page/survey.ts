// Asking about styles or places lays out whatever has been drawn, so games that are drawn together ask first.
import { ancestry, isDarkAround } from './theme.js';

const foreseen = new Map<Element, { dark?: boolean; far: boolean }>();

export const isOnDark = (host: Element): boolean | undefined =>
  foreseen.has(host) ? foreseen.get(host)!.dark : isDarkAround(ancestry(host));

/** More than a screen's height above or below the screen. */
export function isFar(host: Element): boolean {
  if (foreseen.has(host)) return foreseen.get(host)!.far;
  const { top, bottom } = host.getBoundingClientRect();
  return top > innerHeight * 2 || bottom < -innerHeight;
}

export function surveyBefore(hosts: Element[], draw: () => void): void {
  for (const host of hosts) foreseen.set(host, { dark: isOnDark(host), far: isFar(host) });
  try {
    draw();
  } finally {
    foreseen.clear();
  }
}
