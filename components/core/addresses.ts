import { unquoted, withoutInvisibles } from './text.js';

export const PICTURE_ENDING = '\\.(a?png|avif|gif|jpe?g|svg|webp)';
const PICTURE_END = /* @__PURE__ */ new RegExp(`\\S${PICTURE_ENDING}$`, 'i');
const FILE_ENDING = /^(s?html?|php|aspx?|jsp?|md|pdf|txt|zip|a?png|avif|gif|jpe?g|svg|webp)$/i;

export const namesPicture = (address: string): boolean =>
  PICTURE_END.test(address.split(/[?#]/, 1)[0]);

/** A server tells apart accents and spaces that look alike, so an address is not tidied as text is. */
export const asWritten = (address: string): string => unquoted(withoutInvisibles(address));

/** An address with the scheme that people leave off a site's name. */
export function withScheme(address: string): string {
  const [, ending] = /^\w[\w.-]{0,250}\.([a-z]{2,})(?![^/?#:])/i.exec(address) ?? [];
  return ending && !FILE_ENDING.test(ending) ? `https://${address}` : address;
}
