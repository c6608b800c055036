/**
 * Our elements follow a darkened page with a dark theme of their own, which Dark Reader would ruin
 * by recolouring it. It skips rules that seem meant for print, and this query is always true.
 */
export const hiddenFromDarkReader = (css: string): string => `@media print,not print{${css}}`;
