// Draws the one question that a leaderboard asks at a time.
import { html, nothing, type TemplateResult } from 'lit';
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

export function drawForm(question: Question, wording: Wording): TemplateResult {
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

  // The page sees only the element, and would take typing for its own shortcuts.
  const keepKey = (event: Event): void => event.stopPropagation();

  const field = html`<input
    part="name"
    dir="auto"
    autocomplete="nickname"
    enterkeyhint="send"
    maxlength="200"
    aria-label=${say('name')}
    aria-describedby="question notice"
    placeholder=${say('name')}
    .value=${name ?? ''}
    @keydown=${keepKey}
  />`;
  return html`<form>
    <p id="question">${heading}</p>
    ${name === undefined ? nothing : field}
    <button part="submit" @click=${submit}>${say(yes)}</button>
    <footer>
      <small id="notice" ?hidden=${!notice}>${notice}</small>
      ${Object.entries(others).map(
        ([key, press]) => html`<button type="button" @click=${press}>${say(key)}</button>`,
      )}
    </footer>
  </form>`;
}
