/** An element and everything it is drawn inside, through slots and shadow roots. */
export function ancestry(start: Element): Element[] {
  const chain: Element[] = [];
  for (let element: Element | undefined = start; element;) {
    chain.push(element);
    element =
      element.assignedSlot ??
      element.parentElement ??
      (element.parentNode as ShadowRoot | null)?.host;
  }
  return chain;
}

/** Whether a computed colour is dark, or undefined if too much shows through it. */
function isDark(colour: string): boolean | undefined {
  const [, space, values = ''] = /^(\w+)\((?:[a-z][\w-]* )?(.*)/.exec(colour) ?? [];
  const [a, b, c, alpha = 1] = values
    .split(/[ ,/)]+/, 4)
    .filter(Boolean)
    .map((value) => +value || 0);
  if (!space || alpha < 0.9) return undefined;
  if (/^ok/.test(space)) return a < 0.6;
  if (/^l/.test(space)) return a < 50;
  return 0.3 * a + 0.59 * b + 0.11 * c < (space === 'color' ? 0.5 : 128);
}

/** Goes by the nearest opaque background, then `color-scheme`. Undefined leaves it to the system. */
export function isDarkAround(chain: readonly Element[]): boolean | undefined {
  for (const element of chain) {
    const dark = isDark(getComputedStyle(element).backgroundColor);
    if (dark !== undefined) return dark;
  }
  const scheme =
    getComputedStyle(chain[0]).colorScheme.replace('normal', '') ||
    (document.querySelector<HTMLMetaElement>('meta[name=color-scheme]')?.content ?? '');
  const dark = scheme.includes('dark');
  return dark === scheme.includes('light') ? undefined : dark;
}
