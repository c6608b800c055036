import { unsafeCSS, type CSSResultOrNative } from 'lit';

/** The games share most of their styles, which are then parsed once. */
const wrapped = new Map<CSSResultOrNative, CSSResultOrNative>();

/**
 * Our elements follow a darkened page with a dark theme of their own, which Dark Reader would ruin
 * by recolouring it. It skips rules that seem meant for print, and this query is always true.
 */
export function hiddenFromDarkReader(style: CSSResultOrNative): CSSResultOrNative {
  if ('cssText' in style && !wrapped.has(style))
    wrapped.set(style, unsafeCSS(`@media print,not print{${style}}`));
  return wrapped.get(style) ?? style;
}
