import type { Entry } from './entry.js';

export type Attributes = Readonly<Record<string, string | undefined>>;

/** What a game with these attributes calls itself. The plugin's catalog.php asks the same. */
export function titleOf(
  game: Entry,
  attributes: Attributes,
  translations?: Readonly<Record<string, unknown>>,
): string {
  const { otherTitle } = game;
  const matches = ([name, pattern]: [string, string]): boolean =>
    new RegExp(pattern, 'i').test(attributes[name]?.trim() ?? '');
  const { title, titleKey } =
    otherTitle && Object.entries(otherTitle.when).some(matches) ? otherTitle : game;
  return attributes.heading?.trim() || `${translations?.[titleKey] ?? title}`;
}
