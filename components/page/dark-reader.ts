import { unsafeCSS, type CSSResultOrNative } from 'lit';

/**
 * Our elements follow a darkened page with a dark theme of their own, which Dark Reader would ruin
 * by recolouring it. It skips rules that seem meant for print, and this query is always true.
 */
export const hiddenFromDarkReader = (style: CSSResultOrNative): CSSResultOrNative =>
  'cssText' in style ? unsafeCSS(`@media print,not print{${style}}`) : style;
