// The page's own markup, which it puts inside a game with `slot`.
import { html, type TemplateResult } from 'lit';

const CONTROL = 'a, button';

export const contentOf = (host: Element, name: string): Element[] =>
  [...host.children].filter(({ slot }) => slot === name);

function wordsIn(element: Element): string | null | undefined {
  // A drawing's other text is its style sheet.
  const text = (element.matches('svg') ? element.querySelector('title') : element)?.textContent;
  return (
    element.ariaLabel ||
    text?.trim() ||
    (element.querySelector('img') ?? element).getAttribute('alt')
  );
}

export const wordsOf = (host: Element, name: string): string =>
  contentOf(host, name).map(wordsIn).join(' ').replace(/\s+/g, ' ').trim();

export interface Slotted {
  markup: TemplateResult;
  /** It has something to show. */
  filled: boolean;
  /** For a screen reader: what it says, and the words of its first link or button. */
  words?: string;
  control?: string | null;
}

/** A slot in a card or sheet. It is there even while empty, to tell when it is filled. */
export function slotted(host: Element, name: string, fallback?: TemplateResult): Slotted {
  const [content] = contentOf(host, name);
  const filled = !!(content ?? fallback);
  const markup = html`<div class="own" ?hidden=${!filled}>
    <slot name=${name}></slot>${content ? undefined : fallback}
  </div>`;
  const control = content && (content.matches(CONTROL) ? content : content.querySelector(CONTROL));
  return { markup, filled, words: wordsOf(host, name), control: control && wordsIn(control) };
}

/**
 * Gives a function that lifts `hidden` from some elements, and gives it back to those of its last
 * call. A style could not do that without overriding the markup's own `display`.
 */
export function revealer(): (elements: Element[]) => void {
  /** What has its turn, and whether it was hidden before. Meanwhile the page may hide it again. */
  const showing = new Map<Element, boolean>();

  return (elements) => {
    for (const [element, hidden] of showing) {
      if (elements.includes(element)) continue;
      if (hidden) element.toggleAttribute('hidden', true);
      showing.delete(element);
    }
    for (const element of elements.filter((each) => !showing.has(each))) {
      showing.set(element, element.hasAttribute('hidden'));
      element.removeAttribute('hidden');
    }
  };
}

/** Whether an event, as heard on or inside the element, came from that markup. */
export const isFromPage = (host: Element, event: Event): boolean =>
  event.composedPath().some((node) => (node as Node).parentNode === host);
