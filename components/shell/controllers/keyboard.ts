import { DIRECTIONS, STEP_X, STEP_Y } from '../../core/directions.js';
import { COMMANDS, offers, type CommandName } from '../commands.js';
import { compass } from '../compass.js';
import { Controller } from './controller.js';

/** In the order of `DIRECTIONS`. Letters go by physical key, so that any layout has the cluster. */
const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const LETTERS = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];

/** Takes the keys that a game uses, only while it has focus, and keeps them from the page. */
export class Keyboard extends Controller {
  /** The direction of each key that is down, in a game where a direction holds. */
  readonly #held = new Map<string, number>();
  /** Keys whose press was taken, so that their release is kept from the page as well. */
  readonly #taken = new Set<string>();

  hostConnected(): void {
    const { host } = this.shell;
    this.listen(host, 'keydown', (event: KeyboardEvent) => {
      // On a Mac, no key reports its release while Meta is down.
      if (event.metaKey) this.release();
      if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
      const target = event.composedPath()[0] as Element;
      const native = usesKey(target, event.key);
      this.#taken.delete(event.code);
      if (!native && !this.#press(event)) return;
      if (!native) event.preventDefault();
      event.stopPropagation();
      this.#taken.add(event.code);
    });
    this.listen(host, 'keypress keyup', (event: KeyboardEvent) => {
      if (this.#taken.has(event.code)) event.stopPropagation();
      const letGo = event.type === 'keyup' && this.#held.delete(event.code);
      if (letGo && this.shell.session.running) this.#steer();
    });
  }

  /** Lets go of held keys, whose release the game might never hear of. */
  release(): void {
    const { session, presence } = this.shell;
    this.#held.clear();
    if (session.running && session.source === 'player' && !presence.remote) session.input('stop');
  }

  #press({ key, code, repeat }: KeyboardEvent): boolean {
    const { shell } = this;
    const { session, sheets } = shell;
    const { actions } = session.game.rules;

    if (key === 'Escape') {
      if (sheets.current) sheets.close();
      else if (session.ticking) shell.pause();
      else return false;
      return true;
    }

    const arrow = ARROWS.indexOf(key);
    const direction = arrow < 0 ? LETTERS.indexOf(code) : arrow;
    if (direction >= 0) {
      if (session.playback) shell.viewer.nudge(STEP_X[direction]);
      else if (actions.includes('stop')) {
        this.#held.set(code, direction);
        this.#steer();
      } else {
        shell.play(DIRECTIONS[direction], arrow < 0 ? session.game.options.players : 1);
      }
      return true;
    }

    if (key === ' ' || key === 'Enter') {
      if (repeat) return true;
      const grabs = key === ' ' && actions.includes('grab') && !session.playback;
      // Space is being hammered as a run ends, so there it never dismisses the ending.
      if (grabs && (session.running || session.game.world.over)) shell.play('grab');
      else if (session.playback && key === ' ') COMMANDS.pause.run(shell);
      else if (!sheets.current) shell.find('.message .primary')?.click();
      return true;
    }

    // On a keyboard with no Latin letters, a shortcut is where it would be on a US one.
    const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace('Key', '');
    const name = (Object.keys(COMMANDS) as CommandName[]).find(
      (name) => letter.length === 1 && COMMANDS[name].keys?.includes(letter) && offers(shell, name),
    );
    if (name && (!repeat || name === 'undo')) COMMANDS[name].run(shell);
    return !!name;
  }

  #steer(): void {
    const held = [...new Set(this.#held.values())];
    const sum = (steps: number[]): number => held.reduce((total, d) => total + steps[d], 0);
    this.shell.play(compass(sum(STEP_X), sum(STEP_Y)));
  }
}

/** Whether the focused control has its own use for a key. */
function usesKey(target: Element, key: string): boolean {
  const moves = /^(Arrow|Home|End|Page)/.test(key);
  if (target.matches('input')) return moves;
  if (target.matches('button') && (key === ' ' || key === 'Enter')) return true;
  return moves && !!target.closest('.sheet');
}
