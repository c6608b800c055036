export type Text = Readonly<Record<string, string>>;

/** Shared through the page, because a language's script and a game's may load in any order. */
const page = globalThis as { arcadeText?: { lang: string; text: Text }[] };

export const TEXT_EVENT = 'arcade-text';

/** Adds a language or overrides text in one. Games on the page show it at once. */
export function registerText(lang: string, text: Text): void {
  (page.arcadeText ??= []).push({ lang, text });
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
