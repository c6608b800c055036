import { LONGEST_PRIZE } from '../../../components/prize/protocol.js';

const MARK_LENGTH = 6;

/** A name for a list of codes, such as "spring-sale-7k3f9q". Its end keeps it apart from all others. */
export function listName(title: string): string {
  const bytes = crypto.getRandomValues(new Uint8Array(MARK_LENGTH));
  const mark = Array.from(bytes, (byte) => (byte % 36).toString(36)).join('');
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  let start = '';
  for (const word of words) {
    if (`${start}${word}-${mark}`.length > LONGEST_PRIZE) break;
    start += `${word}-`;
  }
  return (start || 'prize-') + mark;
}
