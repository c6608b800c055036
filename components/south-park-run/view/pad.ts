import { html, nothing, type TemplateResult } from 'lit';
import type { Stage } from '../../kit/index.js';
import type { RunnerWorld } from '../rules/world.js';

/** How far from its middle the stick must be pushed, and how far its knob goes, in pixels. */
const SLACK = 10;
const TRAVEL = 30;

/** A stick for one thumb and a button for the other. Each follows only its own pointer. */
export function pad(stage: Stage, { options }: RunnerWorld): TemplateResult {
  // Until the game is tapped or under way, a finger on the pad is scrolling the page.
  const isPlaying = ({ pointerType }: PointerEvent): boolean =>
    pointerType === 'mouse' || stage.engaged || stage.botPlays;

  function steer(event: PointerEvent): void {
    const stick = event.currentTarget as HTMLElement;
    const { type, pointerId, clientX, clientY } = event;
    const released = type === 'lostpointercapture';
    if (type === 'pointerdown' && isPlaying(event)) {
      stick.setPointerCapture(pointerId);
      stick.classList.add('held');
    }
    if (!stick.matches('.held')) return;
    if (released) stick.classList.remove('held');
    const { left, top, width, height } = stick.getBoundingClientRect();
    const x = released ? 0 : clientX - left - width / 2;
    const y = released ? 0 : clientY - top - height / 2;
    const share = Math.min(1, TRAVEL / Math.hypot(x, y));
    stick.style.setProperty('--_push', `${x * share}px ${y * share}px`);
    if (Math.hypot(x, y) > SLACK) stage.steer(x, y);
    else stage.steer(0, 0);
  }

  // A click would come too late, and never for a second finger. One with no pointer is a key's.
  const press = (event: PointerEvent): unknown => isPlaying(event) && stage.play('grab');
  const click = ({ detail }: MouseEvent): unknown => detail || stage.play('grab');

  const button = html`<button class="grab" @pointerdown=${press} @click=${click}>
    ${['lift', 'rescue', ...(options.throwing ? ['throw'] : [])].map(
      (deed) => html`<span class=${deed}>${stage.say(`runner.${deed}`)}</span>`,
    )}
  </button>`;
  return html`<div
      class="stick"
      aria-hidden="true"
      @pointerdown=${steer}
      @pointermove=${steer}
      @lostpointercapture=${steer}
    >
      <span>${stage.say('runner.stick')}</span>
    </div>
    ${options.throwing || options.rescue ? button : nothing}`;
}
