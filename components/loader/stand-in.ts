// Holds an element's place until it draws itself. All of it is in the shadow root that the element
// then takes over, so the page's markup is untouched and any of its styles wins, as it will later.
import { takeEarlyCalls } from './early-calls.js';
import { fetchFor } from './needs.js';
import { shapeOf } from './shape.js';
import { PACK, TAGS } from './shipped.js';

function build(element: HTMLElement): void {
  const tag = element.localName;
  const [hostStyle, height] = shapeOf(tag);
  const box = document.createElement('div');
  const slot = document.createElement('slot');
  const sheet = new CSSStyleSheet();
  // As the element itself would attach it.
  const root = element.attachShadow({
    mode: 'open',
    slotAssignment: tag === PACK ? 'manual' : 'named',
  });

  sheet.replaceSync(`:host(:not([hidden])){display:block;width:420px;max-width:100%;${hostStyle}}`);
  root.adoptedStyleSheets = [sheet];
  // Lit draws before the root's first node, so that one has to stay.
  root.append('', box);
  box.append(slot);

  // A pack's first level does all this for it.
  if (tag !== PACK) {
    // Not in the sheet, which a game replaces some time before it is drawn.
    box.style = 'height:100%;overflow:hidden';
    slot.style = `height:0;display:block;padding:0 0 min(100svh,${height})`;
    box.tabIndex = 0;
    box.role = 'group';
    slot.append((box.ariaLabel = element.getAttribute('heading') ?? tag));
    box.onfocus = () => fetchFor((each) => each === element);
    takeEarlyCalls(element, box);
  }

  new MutationObserver(() => {
    const hadFocus = root.activeElement === box;
    box.remove();
    if (hadFocus) root.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }).observe(root, { childList: true });
}

export function standIn(element: HTMLElement): void {
  if (!element.shadowRoot) build(element);
  // A pack shows its first level, which may come later than the pack does.
  const level = element.querySelector(`:has(${TAGS}),${TAGS}`);
  if (level) element.shadowRoot!.querySelector('slot')?.assign(level);
}
