import { isDefined, parentOf } from './elements.js';

const displayOf = (element: Element): string => getComputedStyle(element).display;

function boxAround(element: Element): Element {
  const parent = parentOf(element)!;
  return displayOf(parent) === 'contents' ? boxAround(parent) : parent;
}

/**
 * What shows where an element is. A page that hides `:not(:defined)` waits for the script, so the
 * script cannot wait for the element to show.
 */
export const markerOf = (element: Element): Element =>
  !isDefined(element) &&
  displayOf(element) === 'none' &&
  !element.closest('[hidden],details:not([open])')
    ? boxAround(element)
    : element;
