/** In characters, or for a file in bytes. It holds 400 of the largest boards of tiles several times over. */
export const LONGEST_SHEET = 1_000_000;

export const TOO_LONG = 'It is over 1,000,000 characters long. Give only the rows of the puzzles.';
