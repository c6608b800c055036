import { unsafeCSS, type CSSResultOrNative } from 'lit';
import { hiddenFromDarkReader } from '../page/dark-reader.js';

/** The games share most of their styles, which are then parsed once. */
const wrapped = new Map<CSSResultOrNative, CSSResultOrNative>();

export function asAdopted(style: CSSResultOrNative): CSSResultOrNative {
  if ('cssText' in style && !wrapped.has(style))
    wrapped.set(style, unsafeCSS(hiddenFromDarkReader(style.cssText)));
  return wrapped.get(style) ?? style;
}
