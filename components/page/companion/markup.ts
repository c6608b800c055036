// Draws the elements that go with games. Lit's templates would be a quarter of each one's script.

/**
 * `false` and `undefined` leave an attribute out. `value` and the handlers, such as `onclick`,
 * are set as properties.
 */
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

export interface Markup {
  tag: string;
  attributes: Attributes;
  children: Content[];
  /** Unless it is HTML's. */
  namespace?: string;
}

/** An element, text, or a gap that keeps the place of what is not there now. */
export type Content = Markup | string | false | undefined;

export const h = (tag: string, attributes: Attributes, ...children: Content[]): Markup => ({
  tag,
  attributes,
  children,
});

/** As `icon` in `page/icons.ts`, which has the strokes. */
export function icon(strokes: string): Markup {
  const namespace = 'http://www.w3.org/2000/svg';
  const path = { ...h('path', { d: strokes }), namespace };
  return {
    ...h('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true }, path),
    namespace,
  };
}

interface Drawn {
  node: Element | Text;
  content: Content;
}

/** What was last drawn in each node. Its real children may have been added to, or translated. */
const drawn = new WeakMap<Node, Drawn[]>();

/** A node stays, with its focus and its scrolling, while its tag and its attributes' names do. */
const shapeOf = (content: Content): string =>
  typeof content === 'object' ? `${content.tag} ${Object.keys(content.attributes)}` : '';

function create(content: Content): Element | Text {
  if (typeof content !== 'object') return new Text();
  return content.namespace
    ? document.createElementNS(content.namespace, content.tag)
    : document.createElement(content.tag);
}

function update(element: Element, { attributes, children }: Markup, before?: Markup): void {
  // First, because a select can take only a value that it has.
  draw(element, children);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === before?.attributes[name]) continue;
    if (/^(on|value$)/.test(name)) Object.assign(element, { [name]: value });
    else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, `${value}`);
  }
}

/** Makes a node's children match, place by place, and writes only what has changed. */
export function draw(parent: ParentNode, children: Content[]): void {
  const olds = drawn.get(parent) ?? [];
  const news = children.map((content, index) => {
    const old = olds[index];
    const kept = old && shapeOf(old.content) === shapeOf(content) ? old : undefined;
    const node = kept?.node ?? create(content);
    if (typeof content === 'object') update(node as Element, content, kept?.content as Markup);
    else if (content !== kept?.content) node.textContent = content || '';
    if (!old) parent.append(node);
    else if (!kept) old.node.replaceWith(node);
    return { node, content };
  });
  for (const { node } of olds.slice(children.length)) node.remove();
  drawn.set(parent, news);
}
