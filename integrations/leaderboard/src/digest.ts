import { hash } from 'node:crypto';

/** The start of a SHA-256, in hex. Stored ids are made by it, so it never changes. */
export const digest = (text: string, length: number): string =>
  hash('sha256', text).slice(0, length);
