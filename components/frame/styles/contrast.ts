/**
 * A colour of some chroma and hue that stands out from the one in a custom property. It has the
 * first lightness on a light colour and the second on a dark one, or more if that is what it takes
 * to be `gap` apart. A gap of 40 gives a contrast of 3 to 1, and 51 gives 4.5.
 */
export function contrasting(
  property: string,
  onLight: number,
  onDark: number,
  chroma: number,
  hue: number,
  gap: number,
): string {
  const lightness = `clamp(min(${onLight},var(--_seen) - ${gap}),var(--_darkness),max(${onDark},var(--_seen) + ${gap}))`;
  // Near black or white, a screen cannot show much colour without changing the lightness.
  const shown = `min(${chroma},${lightness}*2,200 - ${lightness}*2)`;
  return `lch(from var(${property}) ${lightness} ${shown} ${hue}/1)`;
}
