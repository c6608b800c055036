import { html, nothing, type TemplateResult } from 'lit';
import { COMMANDS, offers, startAfresh, type CommandName } from '../commands.js';
import type { Shell } from '../shell.js';
import { button, type Button } from './buttons.js';
import type { IconName } from './icons.js';

/** The buttons that fold into a menu on a narrow frame. */
const LESSER = ['scores', 'sound', 'fullscreen', 'help'] as const;

function command(shell: Shell, name: CommandName, more: Partial<Button>): TemplateResult | '' {
  if (!offers(shell, name)) return '';
  const press = (): void => COMMANDS[name].run(shell);
  return button({ label: shell.say(name), icon: name as IconName, kind: 'tool', press, ...more });
}

export function lesserButtons(shell: Shell, kind: string): (TemplateResult | '')[] {
  const { on } = shell.sound;
  const sound: Partial<Button> = { on, icon: on ? 'sound' : 'muted' };
  return LESSER.map((name) => command(shell, name, { kind, ...(name === 'sound' && sound) }));
}

function pauseButton(shell: Shell): TemplateResult | '' {
  const { running, phase, playback } = shell.session;
  const goes = !running && (phase === 'paused' || !!playback);
  const label = shell.say(goes ? (playback ? 'play' : 'resume') : 'pause');
  const idle = !running && !goes;
  return command(shell, 'pause', { part: 'pause', label, icon: goes ? 'play' : 'pause', idle });
}

function playButtons(shell: Shell): TemplateResult {
  const { game, realTime, source, phase } = shell.session;
  const watching = source === 'bot' && !game.world.over;
  const takeOver = (): void => startAfresh(shell, true);
  return html`${command(shell, 'restart', { part: 'restart' })}
    ${((realTime || watching || phase === 'paused') && pauseButton(shell)) || nothing}
    ${
      watching
        ? button({ label: shell.say('play'), kind: 'primary', press: takeOver })
        : [
            command(shell, 'undo', { part: 'undo', idle: !game.canUndo }),
            command(shell, 'hint', { part: 'hint', idle: game.world.status !== 'playing' }),
          ]
    } <span class="gap"></span>${lesserButtons(shell, 'tool lesser')}`;
}

function replayButtons(shell: Shell): TemplateResult {
  const { session, viewer, say } = shell;
  const { steps, log } = session.playback!.run;
  const rate = shell.number(viewer.rate);
  const close = (): void => viewer.open(shell.setup.given.replay);
  return html`${
    log
      ? html`${pauseButton(shell)}
          <input
            type="range"
            max=${steps}
            aria-label=${say('progress')}
            .value=${`${viewer.target ?? session.game.world.step}`}
            @input=${({ target }: Event) => viewer.seek(+(target as HTMLInputElement).value)}
          />
          <button
            class="tool"
            aria-label=${say('speed', { speed: rate })}
            @click=${() => viewer.changeRate()}
          >
            ${rate}×
          </button>`
      : html`<span class="gap"></span>`
  }
  ${viewer.linked ? button({ label: say('close'), icon: 'close', kind: 'tool', press: close }) : nothing}`;
}

export function toolbar(shell: Shell): TemplateResult {
  const { playback } = shell.session;
  return html`<div class="tools">
    ${playback ? replayButtons(shell) : playButtons(shell)}
    ${command(shell, 'more', { kind: playback ? 'tool' : 'tool menu' })}
  </div>`;
}
