import { css, html, type TemplateResult } from 'lit';
import type { Context, Contribution, Feature } from '../contracts/feature.js';

function offerButtons({ state, ask, presentation, stage }: Context): Contribution {
  const { buttons = [], pick } = state.rules.controls;
  const keyOf = (action: string): string => `${presentation.name}.${action}`;
  /** The latest press already played when it came down. */
  let playedOnPress = false;

  /** Space and a click on the board reach only the first, and in a game that picks not even that. */
  function wanted(): boolean {
    const { pad } = state.settings;
    const needed = state.attention.touchScreen || buttons.length > 1 || !!pick;
    return !state.watched && (pad === 'auto' ? needed : pad);
  }

  function draw(action: string): TemplateResult {
    const press = ({ button }: PointerEvent): void => {
      playedOnPress = !button && state.own.realTime && stage.engaged;
      if (playedOnPress) ask.play(action);
    };
    const click = ({ detail }: MouseEvent): unknown =>
      (detail && playedOnPress) || ask.play(action);
    return html`<button @pointerdown=${press} @click=${click}>${stage.say(keyOf(action))}</button>`;
  }

  const commands = buttons.slice(0, 9).map((action, index) => ({
    name: keyOf(action),
    keys: [`${index + 1}`],
    press: () => ask.play(action),
  }));
  return {
    pad: () => wanted() && html`<div class="actions">${buttons.map(draw)}</div>`,
    commands: () => commands.map((command) => !state.watched && command),
  };
}

const styles = css`
  .actions {
    flex: 1;
    display: flex;
    flex-wrap: wrap;
    align-self: stretch;
    gap: 4px;
    max-width: 280px;
  }

  .actions button {
    flex: 1;
  }
`;

/** Gives each of a game's `buttons` a button and a number key. Only one with no pad of its own has it. */
export const actionButtons: Feature = /* @__PURE__ */ Object.assign(offerButtons, { styles });
