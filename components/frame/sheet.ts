import { html, nothing, type TemplateResult } from 'lit';
import type { Context, Sheet } from '../contracts/feature.js';
import { CLOSE } from '../page/icons.js';
import { button } from './buttons.js';

/** Help, scores or a question, over the whole frame. Focus can leave it: it is not a trap. */
export function drawSheet(
  { ask, stage }: Context,
  { name, content, answer }: Sheet,
): TemplateResult {
  const { say, direction } = stage;
  const press = ask.closeSheet;
  return html`<div
    class="cover"
    @click=${(event: Event) => event.target === event.currentTarget && press()}
  >
    <div
      class="sheet"
      role="dialog"
      aria-labelledby="heading"
      aria-describedby="content"
      tabindex="0"
      dir=${direction}
    >
      <div class="heading">
        <p class="headline" id="heading">${say(name)}</p>
        ${answer ? nothing : button(say, { name: 'close', icon: CLOSE, press }, 'tool cancel')}
      </div>
      <div id="content">
        ${content}${
          answer &&
          html`<div class="choices">
            ${button(say, answer, 'primary')}${button(say, { name: 'cancel', press }, 'cancel')}
          </div>`
        }
      </div>
    </div>
  </div>`;
}
