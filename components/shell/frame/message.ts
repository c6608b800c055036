import { html, nothing, type TemplateResult } from 'lit';
import { startAfresh } from '../commands.js';
import type { Outcome } from '../presentation.js';
import type { Shell } from '../shell.js';
import { button, type Button } from './buttons.js';

interface Card extends Partial<Outcome> {
  kind: 'ready' | 'paused' | 'ended won' | 'ended lost' | 'recorded';
  score?: number;
  badge?: string | false;
  /** The first is the main one. */
  buttons: (Button | false)[];
}

export function outcomeOf(shell: Shell): Outcome {
  const { world } = shell.session.game;
  return shell.presentation.outcome?.(world, shell) ?? { title: shell.say(world.status) };
}

function cardFor(shell: Shell): Card | undefined {
  const { session, say, link } = shell;
  const { status, playback, game, assisted } = session;
  const { over, score } = game.world;
  const go = (key: string): Button => ({ label: say(key), icon: 'play', press: () => shell.go() });

  if (playback) {
    if (status !== 'ready' && !playback.finished) return undefined;
    const beat = { label: say('beat'), press: () => shell.viewer.beat() };
    const watch = !!playback.run.log && go('watch');
    const buttons = playback.finished ? [beat, watch] : [watch, beat];
    return { kind: 'recorded', title: say('replay'), score: playback.run.score, buttons };
  }
  if (status === 'playing') {
    // After a reload or a scroll away, a swipe would scroll the page until the game is tapped.
    const { touchScreen, engaged, remote } = shell.presence;
    const asleep = touchScreen && !engaged && !remote && !session.ticking;
    return asleep ? { kind: 'ready', buttons: [go('resume')] } : undefined;
  }
  if (status === 'paused') return { kind: 'paused', title: say(status), buttons: [go('resume')] };
  if (status === 'ready') {
    const detail = shell.presentation.intro?.(shell);
    return { kind: status, detail, buttons: [{ ...go('start'), part: 'start' }] };
  }

  const again = say(status === 'won' ? 'playAgain' : 'again');
  const shared = say(link.copied === session.state ? 'copied' : 'share');
  const { toBeat } = shell.scoreboard;
  return {
    kind: `ended ${status}`,
    ...outcomeOf(shell),
    score,
    badge: assisted
      ? say('assisted')
      : shell.has('scores') && toBeat > 0 && score > toBeat && say('record'),
    buttons: [
      over
        ? { label: again, icon: 'restart', press: () => startAfresh(shell, true) }
        : go('continue'),
      shell.has('share') && { label: shared, icon: 'share', press: () => link.share() },
    ],
  };
}

/** The card over the board, whenever the game is waiting for the visitor. */
export function message(shell: Shell): TemplateResult | undefined {
  const card = cardFor(shell);
  if (!card) return undefined;
  const { kind, title, score, badge, detail, buttons } = card;
  return html`<div class="veil ${kind}">
    <div class="message" part="message">
      ${title && html`<p class="headline">${title}</p>`}
      ${
        score === undefined
          ? nothing
          : html`<p class="result">
              ${shell.say('scored', { score })}
              ${badge ? html`<span class="badge">${badge}</span>` : nothing}
            </p>`
      }
      ${typeof detail === 'string' ? html`<p>${detail}</p>` : detail}
      <div class="choices">
        ${buttons.map((choice, index) => (choice ? button({ ...choice, kind: index ? '' : 'primary' }) : nothing))}
      </div>
    </div>
  </div>`;
}
