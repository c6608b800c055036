import { html } from 'lit';
import type { Card, Chip, Feature } from '../contracts/feature.js';
import { resultOf } from '../contracts/presentation.js';
import type { Fact } from '../core/world.js';
import { nextTask } from '../page/slices.js';

/** Each part ends as a sentence does, so that a voice pauses there. */
const sentences = (...parts: unknown[]): string =>
  parts
    .flat()
    .filter((part) => part && typeof part === 'string')
    .map((part) => (part as string).trim().replace(/[^.!?。！？]$/, '$&.'))
    .join(' ');

/** Tells a screen reader what happened and what to press. It is quiet while the bot or a recording plays. */
export const speech: Feature = ({ state, on, host, presentation, stage, offered, redraw }) => {
  const { say } = stage;
  let spoken = '';
  let drawn = '';
  let described = '';
  let lastStatus = 'ready';

  const card = (): Card | undefined => offered('card').find(Boolean);
  const chips = (kind?: Chip['kind']): unknown[] =>
    offered('chips').map(
      (chip) => chip && (!kind || chip.kind === kind) && `${chip.label ?? ''} ${chip.value}`,
    );

  function board(): string {
    const { world } = state.shown;
    const cells = state.concealed ? card()?.title : presentation.describe(world, stage);
    return sentences(chips(), cells, resultOf(presentation, world, stage));
  }

  function cardInWords({ title, result, badge, detail, notes, own, link, buttons }: Card): string {
    const [main, ...others] = buttons.map((each) => each && (each.label ?? say(each.name)));
    const choices = [own?.control, link?.label, ...others].filter(Boolean).join(', ');
    return sentences(
      [title, detail, result, badge, own?.words],
      notes,
      main && say('enterKey', { action: main }),
      choices && say('tabKey', { choices }),
    );
  }

  /** All that someone who has just come to the game needs to know. */
  function situation(): string {
    const shown = card();
    const keys = offered('commands').map((command) => {
      const key = command?.told && command.keys?.[0];
      // Most voices pass over a sign by itself.
      return key && `${key === '?' ? say('questionMark') : key}: ${say(command.name)}`;
    });
    const words = shown && cardInWords(shown);
    if (shown && shown.kind !== 'ready') return sentences(words, keys);
    return sentences(say(`${presentation.name}.keys`), keys, board(), words);
  }

  function speak(text: string): void {
    // A live region stays silent if its text is the same as before.
    spoken = text === spoken ? `${text}\u00a0` : text;
    redraw();
  }

  /** It waits for a pack and a leaderboard to add their buttons. */
  async function speakCard(): Promise<void> {
    const before = state.shown.state;
    // The game may have started with this very move, which is then no news.
    spoken = drawn;
    await nextTask();
    const shown = state.shown.state === before && card();
    if (shown) speak(cardInWords(shown));
  }

  function react(facts?: readonly Fact[]): unknown {
    const { world, source, status, realTime } = state.shown;
    const isNews = status !== lastStatus;
    lastStatus = status;
    if (!facts || source !== 'player') return;
    if (isNews && status !== 'playing') return speakCard();
    const move = facts[0] && presentation.announce?.(world, facts, stage);
    if (move) return speak(sentences(move, !realTime && chips('urgent')));
    const text = isNews && (realTime ? sentences(chips()) : board());
    return text && speak(text);
  }

  on('changed', react);
  on('announced', speak);
  on('undone', () => speak(sentences(say('undone'), board())));
  on('refused', () => {
    if (state.shown.realTime || state.watched) return;
    if (state.steerable) speak(say('noMove'));
    else speakCard();
  });
  on('mounted', (signal) => stage.board.addEventListener('blur', redraw, { signal }));
  return {
    spokenHelp() {
      // A description that changed under the focus would be read again after each move.
      const focused = host.shadowRoot!.activeElement;
      if (focused?.role !== 'gridcell') described = situation();
      // A picked cell hands the focus to the board as the game ends, which is announced anyway.
      else if (focused !== stage.board) described = '';
      return described;
    },
    // Orca drops the change of a `status` if other text changes with it.
    speech: () =>
      html`<div class="unseen" aria-live="polite" aria-atomic="true">${(drawn = spoken)}</div>`,
    commands: () => ({ name: 'read', keys: ['B'], told: true, press: () => speak(board()) }),
  };
};
