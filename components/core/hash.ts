/** A 32-bit hash of text. Recordings and saves depend on it, so it never changes. */
export function hash(text: string, salt = 0): number {
  let mixed = Math.imul(salt + 1, 0x9e3779b1);
  for (let index = 0; index < text.length; index++) {
    mixed = Math.imul(mixed ^ text.charCodeAt(index), 0x85ebca6b);
    mixed ^= mixed >>> 15;
  }
  mixed = Math.imul(mixed ^ text.length, 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** Seven characters that reveal accidental damage. They are no defence against forgery. */
export function checksum(text: string): string {
  return hash(text).toString(36).padStart(7, '0');
}
