/** Whether a point of the viewport, such as an event's, is in an element's box. */
export function isOver(element: Element, { x, y }: { x: number; y: number }): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

export const selectText = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
