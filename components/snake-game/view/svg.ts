/** An SVG element of some classes. The drawing's unit is one cell. */
export function shape(tag: string, className: string, parent: Element, path?: string): SVGElement {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  node.setAttribute('class', className);
  if (path) node.setAttribute('d', path);
  return parent.appendChild(node);
}

export const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.001z`;
