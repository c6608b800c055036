const QUOTED = /^["'`‘-‟«»′″]{2}$/;

/** Text without the invisible marks, stray spaces and quotes that editors put around a value. */
export function tidy(text: string): string {
  let tidied = text
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .normalize()
    .trim();
  while (QUOTED.test(tidied[0] + tidied.slice(1).slice(-1))) tidied = tidied.slice(1, -1).trim();
  return tidied;
}

/** Text short enough to quote in a message. */
export function clip(text: string): string {
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

export function fail(cause: string): never {
  throw new Error(cause);
}

/** Reads `16`, `16.0`, `2,048` or `2 048`; anything else is NaN. */
export function readInteger(text: string): number {
  if (/^\d{1,3}([ ,.']\d{3})+$/.test(text)) return +text.replace(/\D/g, '');
  return /^\+?\d+([.,]0*)?$/.test(text) ? parseInt(text) : NaN;
}

/** Reads `1.5`, `1,5`, `1.5x`, `x1.5` or `150%`; anything else is NaN. */
export function readFactor(text: string): number {
  const [, digits, unit] = /^[x×+]? ?(\d*[.,]?\d+|\d+[.,]) ?([x×%]?)$/.exec(text) ?? [];
  return +`${digits?.replace(',', '.')}e${unit === '%' ? -2 : 0}`;
}

/** The rows of a `position`, without blank ones. */
export function readRows(text: string): string[] {
  return text
    .split(/[/;\n\r]/)
    .map((row) => row.trim())
    .filter(Boolean);
}
