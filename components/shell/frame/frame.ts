import { html, nothing, type TemplateResult } from 'lit';
import type { Shell } from '../shell.js';
import { icon } from './icons.js';
import { message } from './message.js';
import { pad } from './pad.js';
import { sheet } from './sheet.js';
import { toolbar } from './toolbar.js';

function header(shell: Shell, title: string): TemplateResult {
  const { say, scoreboard } = shell;
  return html`<div class="head">
    <p class="title"><span>${title}</span></p>
    <div class="panel"></div>
    <p class="figure" part="score">
      <span>${say('score')}</span> <b>${shell.number(shell.session.game.world.score)}</b>
      <b class="gain" aria-hidden="true"></b>
    </p>
    ${
      shell.has('scores')
        ? html`<p class="figure" part="best">
            <span>${say('best')}</span> <b>${shell.number(scoreboard.best)}</b>
          </p>`
        : nothing
    }
  </div>`;
}

/** A board that cannot be used is shown in the element, because the page would look wrong anyway. */
function notices(shell: Shell): TemplateResult[] {
  return shell.setup.problems
    .filter(({ name }) => name === 'position' || name === 'replay')
    .map(({ message }) => html`<p class="notice" role="alert" lang="en">${message}</p>`);
}

function hint({ bot, say }: Shell): TemplateResult | undefined {
  const action = bot.shown?.action;
  if (!action) return undefined;
  const picture = action === 'grab' || action === 'stop' ? say(action) : icon('arrow');
  return html`<div class="hint ${action}" aria-hidden="true">${picture}</div>`;
}

/** The board again, as a table that a screen reader can walk through without making a move. */
function readout(shell: Shell): TemplateResult | undefined {
  const rows = shell.presentation.cells?.(shell.session.game.world, shell);
  return (
    rows &&
    html`<table aria-label=${shell.say('board')}>
      ${rows.map(
        (row) =>
          html`<tr>
            ${row.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </table>`
  );
}

export function frame(shell: Shell): TemplateResult {
  const { say, surroundings, presence, padded, steerable } = shell;
  const { name } = shell.presentation;
  const title = say(`${name}.title`);
  return html`<div
    class="frame ${surroundings.dark ? 'dark' : ''} ${presence.engaged && steerable ? 'engaged' : ''} ${padded ? 'padded' : ''}"
    part="frame"
    role="group"
    aria-label=${title}
    lang=${surroundings.wording.lang}
    translate="no"
  >
    ${notices(shell)}
    <div class="layout" ?inert=${!!shell.sheets.current}>
      ${header(shell, title)}
      <div class="stage">
        <div
          class="board"
          part="board"
          tabindex="0"
          role="application"
          aria-label="${title}: ${say('board')}"
          aria-describedby="keys"
        ></div>
        ${hint(shell)}${message(shell)}
      </div>
      ${padded ? pad(shell) : nothing}${toolbar(shell)}
      <div class="unseen">${readout(shell)}</div>
    </div>
    ${sheet(shell)}
    <p hidden id="keys">${say(`${name}.keys`)} B: ${say('read')}</p>
    <p class="unseen" role="status">${shell.announcer.text}</p>
  </div>`;
}
