// A pack's levels, and where the visitor is among them. It draws nothing.
import { addressOf } from '../page/address.js';
import { claimSlot, releaseSlot } from '../page/storage/slots.js';
import { sortChildren, type Game } from './children.js';
import { Progress } from './progress.js';
import { switchReader, type Switch } from './switches.js';

type Host = Element & { unlocked: Switch; save: Switch; saveKey?: string | null };

export class Pack {
  children: ReturnType<typeof sortChildren> = { levels: [], others: [], done: [] };
  progress = new Progress();
  /** The game that was gone to on this page. */
  chosen?: Game;
  readonly #host: Host;
  /** What the progress is kept under: as the attributes name it, and with its number. */
  #place = { name: '', slot: '' };
  #allOpen = false;
  readonly #readSwitches = switchReader();

  constructor(host: Host) {
    this.#host = host;
  }

  /** Until its script has run, a game cannot say which level it is. */
  get isReady(): boolean {
    const { levels } = this.children;
    return !!levels[0] && levels.every(({ game }) => 'rulesName' in game);
  }

  /** Reads the children, the attributes and storage afresh, and gives the index of the level to show. */
  survey(): number {
    const host = this.#host;
    const { levels } = (this.children = sortChildren(host));
    const key = String(host.saveKey ?? '').trim();
    const { unlocked, save } = this.#readSwitches(host);
    this.#allOpen = unlocked;
    const name = save ? key || `${addressOf(host).pathname}#${host.id}` : '';
    if (name !== this.#place.name) {
      releaseSlot(this.#place.slot, host);
      this.#place = { name, slot: name && claimSlot(name, host) };
      this.progress = new Progress(this.#place.slot);
    }
    this.progress.merge();
    this.progress.levels = levels;
    // A pack that names its progress, or keeps none, takes no wins from elsewhere.
    if (save && !key) this.#takeWins();
    const chosen = this.indexOf(this.chosen);
    return levels[0] && chosen < 0 ? this.progress.latest : chosen;
  }

  /** A win counts wherever on the site it was made, unless it may have been in a level alike. */
  #takeWins(): void {
    const inPacks = [
      ...(this.#host.getRootNode() as Document).querySelectorAll<Game>('arcade-levels *'),
    ];
    let rules: unknown[] | undefined;
    this.children.levels.forEach(({ game }, index) => {
      if (this.progress.isWon(index)) return;
      const wins = game.results?.filter(({ status, counts }) => status === 'won' && counts);
      if (!wins?.some(({ speed }) => speed === game.terms!.speed)) return;
      rules ??= inPacks.map(({ rulesName }) => rulesName);
      if (rules.indexOf(game.rulesName) === rules.lastIndexOf(game.rulesName))
        this.progress.tick(index);
    });
  }

  indexOf(wanted: unknown): number {
    return this.children.levels.findIndex(({ game }) => game === wanted);
  }

  isOpen(index: number): boolean {
    return this.#allOpen || this.progress.isOpen(index);
  }

  /** The open level that comes next, or -1. After the last comes any that was passed over. */
  after(shown: number): number {
    const { levels } = this.children;
    const passedOver = levels.findIndex((_, index) => !this.progress.isWon(index));
    const next = levels[shown + 1] ? shown + 1 : passedOver;
    return next !== shown && this.isOpen(next) ? next : -1;
  }
}
