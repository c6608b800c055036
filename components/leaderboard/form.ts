// Draws the one question that a leaderboard asks at a time.
import { h, type Markup } from '../page/companion/markup.js';
import type { Wording } from '../page/wording.js';

export interface Question {
  heading: string;
  /** What the name's field starts with. A question without it has no field. */
  name?: string;
  /** What agreeing means. */
  notice?: string;
  /** The text key of the main button. */
  yes: string;
  submit(name: string): void;
  /** The lesser buttons, by text key. */
  others: Record<string, () => void>;
}

/**
 * The page sees only the element, not its field, and would take a name for its own shortcuts. Those
 * may listen on the way down, so the keys stop at the window. A dialog still needs Tab and Escape.
 */
export function keepTyping(host: Element, signal: AbortSignal): void {
  const keep = (event: KeyboardEvent): unknown =>
    host.shadowRoot!.activeElement?.matches('input') &&
    !/^(Tab|Esc)/.test(event.key) &&
    event.stopImmediatePropagation();
  for (const type of ['keydown', 'keypress', 'keyup'] as const)
    addEventListener(type, keep, { signal, capture: true });
}

export function drawForm(question: Question, wording: Wording): Markup {
  const { heading, name, notice, yes, others } = question;
  const say = (key: string): string => wording.say(`leaderboard.${key}`);

  // A sandboxed frame may forbid submitting, but Enter in the field still clicks the button.
  function submit(event: MouseEvent): void {
    event.preventDefault();
    // The second half of a double click was meant for the button that was here before.
    if (event.detail > 1) return;
    question.submit(
      (event.target as HTMLButtonElement).form!.querySelector('input')?.value.trim() ?? '',
    );
  }

  const field = h('input', {
    part: 'name',
    dir: 'auto',
    autocomplete: 'nickname',
    enterkeyhint: 'send',
    maxlength: 200,
    'aria-label': say('name'),
    'aria-describedby': 'question notice',
    placeholder: say('name'),
    value: name,
  });
  const buttons = Object.entries(others).map(([key, onclick]) =>
    h('button', { type: 'button', onclick }, say(key)),
  );
  return h(
    'form',
    {},
    h('p', { id: 'question' }, heading),
    name !== undefined && field,
    h('button', { part: 'submit', onclick: submit }, say(yes)),
    h('footer', {}, h('small', { id: 'notice', hidden: !notice }, notice), ...buttons),
  );
}
