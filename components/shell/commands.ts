import type { Shell } from './shell.js';

/** Something a button or a key can ask for. Its name is also its text key and its icon. */
export interface Command {
  /** The first is shown in the help. */
  keys?: string;
  /** Whether this element has it at all. */
  offered?(shell: Shell): boolean;
  run(shell: Shell): void;
}

/** Giving up a game of this many steps asks first. */
const STEPS_WORTH_KEEPING = 10;

const ownGame = (shell: Shell): boolean => !shell.session.playback;

const commands = {
  pause: {
    keys: 'P',
    run(shell) {
      const { session } = shell;
      if (session.running) shell.pause();
      else if (session.phase === 'paused' || session.playback) shell.go();
    },
  },
  restart: {
    keys: 'R',
    offered: ownGame,
    run(shell) {
      const { game, played, source } = shell.session;
      const long = !game.world.over && game.world.step >= STEPS_WORTH_KEEPING;
      if (long && (played || source === 'player')) shell.sheets.open('confirm');
      else startAfresh(shell, !shell.session.realTime);
    },
  },
  undo: {
    keys: 'UZ',
    offered: (shell) => shell.has('undo') && !shell.presentation.rules.tickTime && ownGame(shell),
    run: (shell) => shell.undo(),
  },
  hint: {
    keys: 'H',
    offered: (shell) => shell.has('hint') && ownGame(shell),
    run: (shell) => shell.bot.showHint(),
  },
  scores: { offered: (shell) => shell.has('scores'), run: (shell) => shell.sheets.open('scores') },
  sound: {
    keys: 'M',
    offered: (shell) => shell.has('sound'),
    run: (shell) => shell.sound.toggle(),
  },
  fullscreen: {
    keys: 'F',
    offered: (shell) => shell.has('fullscreen') && !!document.fullscreenEnabled,
    run({ host, sheets }) {
      sheets.close();
      const change = host.matches(':fullscreen')
        ? document.exitFullscreen()
        : host.requestFullscreen();
      // The browser may refuse, and then says why itself.
      change.catch(() => {});
    },
  },
  read: { keys: 'B', run: ({ announcer }) => announcer.announce(announcer.description) },
  help: { keys: '?', run: (shell) => shell.sheets.toggle('help') },
  more: { run: (shell) => shell.sheets.open('more') },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof commands;

export const COMMANDS: Record<CommandName, Command> = commands;

export const offers = (shell: Shell, name: CommandName): boolean =>
  COMMANDS[name].offered?.(shell) ?? true;

/** A new game that is the visitor's own, whoever was playing. */
export function startAfresh(shell: Shell, atOnce: boolean): void {
  shell.bot.wanted = false;
  shell.restart();
  if (atOnce) shell.go();
}
