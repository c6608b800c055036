import { fail } from '../../components/core/text.js';

/** Room for all of a game's script and its pictures. */
const LONGEST = 2_000_000;

/** The document is inert: it runs no script and loads nothing. */
export const parse = (markup: string): Document =>
  new DOMParser().parseFromString(markup, 'text/html');

/** A word processor or a CMS curls the quotes around values. Throws an error if it is too long. */
export function straightened(code: string): string {
  if (code.length > LONGEST) fail('It is over 2,000,000 characters long.');
  return code
    .trim()
    .replace(/="[^"]*"|=\s*(?:[“”„]([^"“”″]*)["“”″]|‘([^‘’"]*)’)/g, (whole, double, single) =>
      (double ?? single) ? `="${double ?? single}"` : whole,
    );
}
