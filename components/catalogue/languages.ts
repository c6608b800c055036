/// <reference types="vite/client" />

// Importing a language registers its text.
const modules = import.meta.glob('../locales/*.ts', { eager: true });

/** The code of each language that has a script in `locales/`. */
export const languages: readonly string[] = Object.keys(modules).flatMap(
  (path) => /\/([a-z]{2,3}(?:-\w+)*)\.ts$/.exec(path)?.[1] ?? [],
);

export function languageName(code: string): string {
  return new Intl.DisplayNames('en', { type: 'language' }).of(code) ?? code;
}
