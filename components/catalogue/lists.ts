import { isPicture } from '../core/lists.js';
import { readOptions, type Option, type Problem } from '../core/options.js';
import type { Setting } from './entry.js';

/** Whether each face of a list is for the tile of its rank, so that their places matter. */
export const isByRank = ({ kind, isCast }: Partial<Setting>): boolean =>
  kind === 'faces' && !isCast;

/** What a game makes of a field that holds one face or a list; undefined if it will refuse it. */
export function itemsIn(option: Option, text: string): string[] | undefined {
  const problems: Problem[] = [];
  const { value } = readOptions<{ value: string | string[] }>(
    { value: option },
    { value: text },
    problems,
  );
  return problems[0] ? undefined : [value || []].flat();
}

/** The text that a game reads as these items. */
export const asList = (items: readonly string[]): string =>
  items
    .map((item) =>
      (isPicture(item) ? /[,;] / : /^[^(]*[,;，、،]/).test(item) ? `"${item}"` : item,
    )
    .join(', ');

/** A list on one line, unless the game would then read other items. */
export function onOneLine(option: Option, text: string): string {
  const items = itemsIn(option, text) ?? [];
  const line = asList(items);
  return JSON.stringify(itemsIn(option, line)) === JSON.stringify(items) ? line : text;
}
