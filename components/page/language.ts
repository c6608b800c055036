export type Text = Readonly<Record<string, string>>;

/** Shared through the page, because a language's script and a game's may load in any order. */
const page = globalThis as { arcadeText?: { lang: string; text: Text }[] };

export const TEXT_EVENT = 'arcade-text';

/**
 * Adds a language or overrides text in one. Games on the page show it at once. Text that goes
 * `beneath`, as the shipped languages do, yields to a site's own whichever loads first.
 */
export function registerText(lang: string, text: Text, { beneath = false } = {}): void {
  if (!Array.isArray(page.arcadeText)) page.arcadeText = [];
  page.arcadeText[beneath ? 'unshift' : 'push']({ lang, text });
  globalThis.dispatchEvent?.(new Event(TEXT_EVENT));
}

/** Whatever is registered for a language tag: `pt-BR` takes `pt`, then `pt-BR` over it. */
export function registeredText(lang: string): Text[] {
  const wanted = `${lang}-`.toLowerCase();
  // An element with the id "arcadeText" would show up under the same name.
  return (Array.isArray(page.arcadeText) ? page.arcadeText : [])
    .filter((entry) => wanted.startsWith(`${entry?.lang}-`.toLowerCase()))
    .sort((a, b) => a.lang.length - b.lang.length)
    .map((entry) => entry.text);
}
