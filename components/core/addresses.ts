const PICTURE_END = /\S\.(a?png|avif|gif|jpe?g|svg|webp)$/i;
const FILE_ENDING = /^(s?html?|php|aspx?|jsp?|md|pdf|txt|zip|a?png|avif|gif|jpe?g|svg|webp)$/i;

export const namesPicture = (address: string): boolean =>
  PICTURE_END.test(address.split(/[?#]/, 1)[0]);

/** An address with the scheme that people leave off a site's name or a mailbox. */
export function withScheme(address: string): string {
  if (/^[\w.+-]+@[\w-]+\.[a-z.-]+$/i.test(address)) return `mailto:${address}`;
  const [, ending] = /^\w[\w.-]{0,250}\.([a-z]{2,})(?![^/?#:])/i.exec(address) ?? [];
  return ending && !FILE_ENDING.test(ending) ? `https://${address}` : address;
}
