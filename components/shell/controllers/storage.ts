import { checksum } from '../../core/hash.js';
import type { CommonState } from '../../core/rules.js';
import { writtenOptions } from '../../core/versions.js';
import { randomName } from '../seed.js';
import { Session } from '../session.js';
import { Drawer } from '../storage/drawer.js';
import { openSave, type Save } from '../storage/saves.js';
import { Controller } from './controller.js';

/** The slots that elements in the page hold, so that identical ones each get their own. */
const claimed = new Map<string, Element>();

/** Saves the visitor's game and enters its score. It stores nothing until they have played. */
export class Storage extends Controller {
  /** Names the game's line in the score table. */
  gameId = '';
  /** The visitor's own game, which is never a recording. */
  #session?: Session;
  #resumed = false;
  /** Names the game and its rule options. */
  #rules = '';
  /** The slowest speed at which a real-time game has been played; 0 for `step`. */
  #slowest?: number;
  /** The speed whose score table is open. */
  #tableSpeed?: number;
  #slot?: string;
  #drawer?: Drawer<ReturnType<typeof openSave>>;
  #stored?: { state: CommonState; assisted: boolean };
  #timer = 0;

  /** Nothing would be lost by looking for a save again. */
  get untouched(): boolean {
    return !this.#session?.played && (this.#resumed || this.#session?.phase === 'ready');
  }

  get hasSave(): boolean {
    return !!this.#drawer?.read();
  }

  /** The game is a saved one that the visitor has not yet come back to. */
  get waiting(): boolean {
    return this.#resumed && !this.#session!.played;
  }

  hostConnected(): void {
    const { shell } = this;
    this.listen(window, 'pagehide', () => this.flush());
    this.onLeave(() => {
      this.flush();
      queueMicrotask(() => shell.host.isConnected || this.#release());
    });
    // The element was set up before it had a place in the page, or has come back to one.
    if (!this.#session || claimed.get(this.#slot!) === shell.host) return;
    this.claimSlot();
    if (this.untouched && this.hasSave) shell.newGame(true);
  }

  /** Takes charge of a new game. If `resume`, gives the saved game instead, when there is one. */
  adopt(fresh: Session, resume: boolean): Session {
    const { shell } = this;
    const { rules } = fresh.game;
    this.flush();
    const options = writtenOptions(rules, shell.baseOptions)
      .filter(([, value]) => value !== null)
      .map(([name, value]) => `${name}=${`${value}`.length > 32 ? checksum(`${value}`) : value}`);
    this.#rules = [rules.tag, ...options].join(' ');
    this.claimSlot();
    const saved = resume ? this.#drawer?.read() : undefined;
    const session = saved ? new Session(shell, saved.game) : fresh;
    if (saved) {
      session.setSpeed(shell.settings.speed);
      session.phase =
        session.realTime && saved.game.world.status === 'playing' ? 'paused' : 'running';
      session.assisted = saved.assisted;
    }
    this.#session = session;
    this.#resumed = !!saved;
    this.gameId = saved?.id ?? randomName();
    this.#slowest = saved?.speed;
    this.#stored = { state: session.game.state, assisted: session.assisted };
    return session;
  }

  claimSlot(): void {
    const { host, settings, presentation, challenge } = this.shell;
    this.#release();
    this.#tableSpeed = undefined;
    if (!host.isConnected) return;
    const place = settings['save-key'] || `${location.pathname}#${host.id}`;
    const name = `${this.#rules} ${challenge ? 'challenge ' : ''}${place}`;
    let index = 1;
    // An element that has just left the page gives way to the one that replaces it.
    while (claimed.get(`${name} ${index}`)?.isConnected) index++;
    claimed.set((this.#slot = `${name} ${index}`), host);
    if (!settings.save) return;
    this.#drawer = new Drawer('save', this.#slot, (save) => openSave(presentation.rules, save));
  }

  changed(): void {
    const session = this.#session!;
    const { rules, world } = session.game;
    // A score counts at the slowest speed used, so that speeding up at the end gains nothing.
    const speed = rules.tickTime
      ? Math.min(this.#slowest ?? 4, +this.shell.settings.speed || 0)
      : 1;
    if (session.running && world.step) this.#slowest = speed;
    if (speed !== this.#tableSpeed) {
      this.#tableSpeed = speed;
      this.shell.scoreboard.open(this.#rules + (rules.tickTime ? ` speed=${speed || 'step'}` : ''));
    }
    if (!this.#unsaved) return;
    // A finished game's line is final: going back with undo begins another.
    if (this.#stored!.state.over) this.gameId = randomName();
    if (!session.running || this.#stored!.state.over) return this.flush();
    // Each save writes the whole recording, so a longer game saves less often.
    const wait = 2000 + world.step / (session.realTime ? 20 : 5);
    this.#timer ||= setTimeout(() => this.flush(), wait);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#unsaved) return;
    const { game, assisted } = this.#session!;
    const { world, state, rules } = game;
    // Two tabs may resume one game, and help in one must not mark the other's score.
    const line = this.shell.scoreboard.lines.find(({ id }) => id === this.gameId);
    const forked = line?.assisted
      ? !assisted
      : assisted && line && line.score > this.#stored!.state.score;
    const id = forked ? (this.gameId = randomName()) : this.gameId;
    this.#stored = { state, assisted };
    if (world.score)
      this.shell.scoreboard.add({ id, score: world.score, time: Date.now(), assisted });
    const write = (recording: string | null): boolean | undefined => {
      const save: Save = {
        id,
        assisted,
        speed: this.#slowest,
        rulesVersion: rules.version,
        world,
        recording,
      };
      return this.#drawer?.write(save);
    };
    if (world.over) this.#drawer?.write();
    // A game whose moves no longer fit is still worth keeping without them.
    else if (this.#drawer && !write(game.recording)) write(null);
  }

  /** The visitor gave up their game. */
  abandon(): void {
    this.flush();
    if (this.#owned) this.#drawer?.write();
  }

  get #owned(): boolean {
    return this.#resumed || !!this.#session?.played;
  }

  get #unsaved(): boolean {
    if (!this.#owned) return false;
    const { game, assisted } = this.#session!;
    return assisted !== this.#stored!.assisted || game.state !== this.#stored!.state;
  }

  #release(): void {
    if (claimed.get(this.#slot!) === this.shell.host) claimed.delete(this.#slot!);
    this.#slot = this.#drawer = undefined;
  }
}
