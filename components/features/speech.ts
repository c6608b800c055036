import { html, type TemplateResult } from 'lit';
import type { Chip, Feature } from '../contracts/feature.js';
import { outcomeOf, resultOf } from '../contracts/presentation.js';
import type { Fact } from '../core/world.js';
import { wordsOf } from '../page/slots.js';

/** Tells a screen reader what just happened. It keeps quiet while the bot or a recording plays. */
export const speech: Feature = ({ state, on, host, presentation, stage, offered, redraw }) => {
  const { say } = stage;
  let spoken = '';
  let lastStatus = 'ready';

  const score = (): string => resultOf(presentation, state.shown.world, stage);
  const chips = (chosen: (chip: Chip) => unknown = () => true): string =>
    offered('chips')
      .map((chip) => (chip && chosen(chip) ? `${chip.label ?? ''} ${chip.value}.`.trim() : ''))
      .filter(Boolean)
      .join(' ');

  function board(): string {
    const cells = state.concealed ? say('paused') : presentation.describe(state.shown.world, stage);
    return `${chips()} ${cells} ${score()}`.trim();
  }

  function pageSays(ending: 'won' | 'lost'): string | false {
    if (ending === 'lost') return !state.ahead && wordsOf(host, ending);
    return offered('prize').some(Boolean) && (wordsOf(host, ending) || state.settings['win-text']);
  }

  function speak(text: string): void {
    // A live region stays silent if its text is the same as before.
    spoken = text === spoken ? `${text}\u00a0` : text;
    redraw();
  }

  function react(facts?: readonly Fact[]): void {
    const { world, source, status, realTime } = state.shown;
    const before = lastStatus;
    lastStatus = status;
    if (!facts || source !== 'player') return;
    let text = facts.length ? presentation.announce?.(world, facts, stage) : '';
    if (text && !realTime) text = `${text} ${chips(({ urgent }) => urgent)}`.trim();
    if (status !== before) {
      if (status === 'paused') text = say('paused');
      else if (status === 'won' || status === 'lost') {
        const title = state.ahead ? say('beaten') : outcomeOf(presentation, world, stage).title;
        text = [title, score(), ...offered('endingNotes'), pageSays(status)]
          .filter(Boolean)
          .join(' · ');
      } else if (status === 'playing') text = realTime ? chips() : text || board();
    }
    if (text) speak(text);
  }

  /** The board again, as a table that a screen reader can walk through without making a move. */
  function readout(): TemplateResult | undefined {
    const rows = state.concealed ? undefined : presentation.cells?.(state.shown.world, stage);
    return (
      rows &&
      html`<table aria-label=${say('board')}>
        ${rows.map(
          (row) =>
            html`<tr>
              ${row.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </table>`
    );
  }

  on('changed', react);
  on('announced', speak);
  on('undone', () => speak(`${say('undone')} ${board()}`));
  return {
    readout,
    spokenHelp: () => [`B: ${say('read')}`, chips(({ part }) => part === 'goal')],
    speech: () => html`<p class="unseen" role="status">${spoken}</p>`,
    commands: () => ({ name: 'read', keys: ['B'], press: () => speak(board()) }),
  };
};
