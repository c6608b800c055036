import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/**
 * The start of a SHA-256, in hex. Stored ids are made by it, so it never changes.
 * A browser's own is asynchronous, and missing on a site without https.
 */
export const digest = (text: string, length: number): string =>
  bytesToHex(sha256(utf8ToBytes(text))).slice(0, length);
