// Holds an element's place until it draws itself. All of it is in the shadow root that the element
// then takes over, so the page's markup is untouched and any of its styles wins, as it will later.
import { BAR_PX, LIST_PX, naturalHeight } from '../catalogue/box.js';
import { takeEarlyCalls } from './early-calls.js';
import { boxOf, isGame, LEADERBOARD, PACK, TAGS } from './elements.js';
import { fetchFor } from './needs.js';

function hostSheet(tag: string): CSSStyleSheet {
  const own = { [PACK]: `padding-top:${BAR_PX}px`, [LEADERBOARD]: `height:${LIST_PX}px` }[tag];
  const size = `display:block;width:${boxOf(tag).width}px;max-width:100%;${own ?? ''}`;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:host(:not([hidden])){${size}}`);
  return sheet;
}

/** The height is not in the sheet, which a game replaces some time before it is drawn. */
function holdHeight(element: HTMLElement, box: HTMLElement, slot: HTMLElement): void {
  box.style.cssText = 'height:100%;overflow:hidden';
  slot.style.cssText = 'height:0;display:block';
  if (!isGame(element)) return;
  const height = naturalHeight(boxOf(element.localName), matchMedia('(pointer:coarse)').matches);
  // A percentage in a padding is of the width.
  slot.style.paddingBottom = `min(100svh,${height})`;
}

/** Makes the box one named stop for Tab, which fetches the element. */
function takeFocus(element: HTMLElement, box: HTMLElement, slot: HTMLElement): void {
  const name = element.getAttribute('heading') ?? element.localName;
  Object.assign(box, { tabIndex: 0, role: 'group', ariaLabel: name });
  slot.append(name);
  box.addEventListener('focus', () => fetchFor([element]));
  takeEarlyCalls(element, box);
}

function leaveOnceDrawn(root: ShadowRoot, box: HTMLElement): void {
  const observer = new MutationObserver(() => {
    const hadFocus = root.activeElement === box;
    observer.disconnect();
    box.remove();
    if (hadFocus) root.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  });
  observer.observe(root, { childList: true });
}

function build(element: HTMLElement): void {
  const isPack = element.localName === PACK;
  // As the element itself would attach it.
  const root = element.attachShadow({ mode: 'open', slotAssignment: isPack ? 'manual' : 'named' });
  const box = document.createElement('div');
  const slot = box.appendChild(document.createElement('slot'));
  root.adoptedStyleSheets = [hostSheet(element.localName)];
  // Lit draws before the root's first node, so that one has to stay.
  root.append('', box);
  // A pack's first level does these for it.
  if (!isPack) {
    holdHeight(element, box, slot);
    takeFocus(element, box, slot);
  }
  leaveOnceDrawn(root, box);
}

export function standIn(element: HTMLElement): void {
  if (!element.shadowRoot) build(element);
  // A pack shows its first level, which may come later than the pack does.
  const level = element.querySelector(`:has(${TAGS.join()}),${TAGS.join()}`);
  if (level) element.shadowRoot!.querySelector('slot')?.assign(level);
}
