import { html, nothing, type TemplateResult } from 'lit';
import { COMMANDS, offers, startAfresh, type CommandName } from '../commands.js';
import type { SheetName } from '../controllers/sheets.js';
import type { Shell } from '../shell.js';
import { TABLE_LENGTH } from '../storage/scores.js';
import { button } from './buttons.js';
import { lesserButtons } from './toolbar.js';

function help(shell: Shell): TemplateResult {
  const { say, presentation, session } = shell;
  const { name } = presentation;
  const shortcuts = (Object.keys(COMMANDS) as CommandName[]).filter(
    (command) => COMMANDS[command].keys && offers(shell, command),
  );
  const values = { ...shell.settings, ...session.game.options } as unknown as Record<
    string,
    string
  >;
  return html`<p>${say(`${name}.rules`, values)}</p>
    <p>${presentation.goal?.(session.game.world, shell)}</p>
    <p>${say(`${name}.keys`)}</p>
    <ul>
      ${shortcuts.map((key) => html`<li><kbd>${COMMANDS[key].keys![0]}</kbd>${say(key)}</li>`)}
    </ul>`;
}

function scores(shell: Shell): TemplateResult {
  const { wording } = shell.surroundings;
  const lines = shell.scoreboard.lines.slice(0, TABLE_LENGTH);
  if (!lines.length) return html`<p>${shell.say('noScores')}</p>`;
  return html`<ol>
    ${lines.map(
      ({ id, score, time, assisted }, place) =>
        html`<li aria-current=${id === shell.storage.gameId || nothing}>
          <span>${shell.number(place + 1)}</span>
          <b>${shell.number(score)}</b>
          ${assisted ? html`<span class="badge">${shell.say('assisted')}</span>` : nothing}
          <span class="gap"></span>${wording.date(time)}
        </li>`,
    )}
  </ol>`;
}

const CONTENT: Record<SheetName, (shell: Shell) => TemplateResult> = {
  help,
  scores,
  more: (shell) => html`<div class="list">${lesserButtons(shell, '')}</div>`,
  copy: ({ say, link }) =>
    html`<input
      readonly
      aria-label=${say('copy')}
      .value=${link.address}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
    />`,
  confirm: (shell) =>
    html`<div class="choices">
      ${button({
        label: shell.say('restart'),
        kind: 'primary',
        press: () => startAfresh(shell, !shell.session.realTime),
      })}
      ${button({ label: shell.say('cancel'), kind: 'cancel', press: () => shell.sheets.close() })}
    </div>`,
};

/** Help, scores or a question, over the whole frame. Focus can leave it: it is not a trap. */
export function sheet(shell: Shell): TemplateResult | undefined {
  const { current } = shell.sheets;
  if (!current) return undefined;
  const close = (): void => shell.sheets.close();
  const dir = shell.surroundings.wording.direction;
  return html`<div
    class="cover"
    @click=${(event: Event) => event.target === event.currentTarget && close()}
  >
    <div class="sheet" role="dialog" aria-labelledby="heading" tabindex="0" dir=${dir}>
      <div class="heading">
        <p class="headline" id="heading">${shell.say(current)}</p>
        ${
          current === 'confirm'
            ? nothing
            : button({
                label: shell.say('close'),
                icon: 'close',
                kind: 'tool cancel',
                press: close,
              })
        }
      </div>
      ${CONTENT[current](shell)}
    </div>
  </div>`;
}
