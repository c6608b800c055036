import { css, html, type TemplateResult } from 'lit';
import type { Feature } from '../contracts/feature.js';
import { icon } from '../page/icons.js';

const ICON = 'M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9q-2 1.2-2 3.1M12 19v.1';

/** The rules, the goal, and the controls that the visitor has. */
export const help: Feature = ({ state, ask, presentation, stage, offered }) => {
  const { say } = stage;

  function content(): TemplateResult {
    const { world } = state.shown;
    const values = { ...state.settings, ...world.options } as unknown as Record<string, string>;
    const score = world.options['goal-score'];
    const goal = score ? say('goalScore', { score }) : presentation.goal?.(world, stage);
    const touchKey = `${presentation.name}.touch`;
    // A tablet with a keyboard is told of whichever it last used.
    const byFinger = state.attention.touchScreen && stage.root.hasAttribute('data-pointed');
    const controls = offered('commands').map((command) => {
      const { name, icon: strokes, keys, place } = command ?? {};
      const sign = byFinger ? place && strokes && icon(strokes) : keys?.[0].length === 1 && keys[0];
      return sign ? html`<li><kbd>${sign}</kbd>${say(name!)}</li>` : undefined;
    });
    const moving =
      byFinger && touchKey in presentation.text ? touchKey : `${presentation.name}.keys`;
    const hasArrows = byFinger && state.padded && state.rules.controls.step;
    const rules = presentation.explain?.(world, stage) ?? say(`${presentation.name}.rules`, values);
    return html`<slot name="help"><p>${rules}</p></slot>
      <p>${[goal, ...offered('helpLines')].filter(Boolean).join(' ')}</p>
      ${presentation.legend?.(world, stage)}
      <p>${say(moving)} ${hasArrows ? say('padHelp') : ''}</p>
      <ul>
        ${controls}
      </ul>`;
  }

  const name = 'help';
  const press = (): void => (state.sheet === name ? ask.closeSheet() : ask.openSheet(name));
  return {
    commands: () =>
      state.has(name) && { name, keys: ['?'], told: true, icon: ICON, place: 'menu', press },
    sheet: () => state.sheet === name && { name, content: content() },
  };
};

help.styles = css`
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
    gap: 6px;
    font-size: 13px;
    line-height: 1.15;
  }

  kbd {
    flex: none;
    width: 24px;
    border-radius: 5px;
    background: var(--_wash);
    box-shadow: inset 0 -2px var(--_line);
    font: inherit;
    font-weight: 700;
    line-height: 24px;
    text-align: center;
  }

  kbd .icon {
    display: block;
    width: 18px;
    margin: 0 3px 2px;
  }
`;
