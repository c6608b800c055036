/** A list's `rules`, by the name of each attribute. */
export const termsIn = (rules: string): Record<string, string> =>
  Object.fromEntries(
    [...rules.matchAll(/([\w-]+)=("(?:\\.|[^"\\])*")/g)].map(([, name, value]) => [
      name,
      JSON.parse(value),
    ]),
  );
