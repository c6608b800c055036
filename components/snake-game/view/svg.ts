// The unit of the snake's drawings is one cell.
import { shape } from '../../kit/own-drawing.js';
import type { Size } from './glider.js';

export const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.001z`;

/** A drawing that covers the field. */
export function layer(className: string, parent: Element, { width, height }: Size): SVGElement {
  const drawing = shape('svg', `layer ${className}`, parent);
  drawing.setAttribute('viewBox', `0 0 ${width} ${height}`);
  drawing.setAttribute('preserveAspectRatio', 'none');
  return drawing;
}
