/** A `div` of some classes, for views that keep their elements by hand. */
export function element(className: string, parent?: Element): HTMLElement {
  const node = document.createElement('div');
  node.className = className;
  parent?.append(node);
  return node;
}
