// A pack's levels, and where the visitor is among them. It draws nothing.
import type { Season } from '../contracts/events.js';
import type { GameResult } from '../contracts/results.js';
import { addressOf } from '../page/address.js';
import { warner } from '../page/companion/warner.js';
import { borrowStore } from '../page/storage/borrowed.js';
import { claimSlot, releaseSlot } from '../page/storage/slots.js';
import { sortChildren, type Game } from './children.js';
import { readDays, seriesOf, type Days } from './days.js';
import { Progress, type Win } from './progress.js';
import { readSwitches, type Switch } from './switches.js';

type Host = Element & { unlocked: Switch; save: Switch; saveKey?: string | null };

export const winIn = ({ status, counts, late }: GameResult): Win | false =>
  status === 'won' && (counts ? 'won' : late && 'late');

/** A daily game, or another tag's, may be in the same series on the same day. */
const mayBeOf = ({ localName }: Game, { rulesName }: GameResult): boolean =>
  rulesName.startsWith(`${localName} `) && !/ seed=(daily|random)( |$)/.test(rulesName);

export class Pack {
  children: ReturnType<typeof sortChildren> = { levels: [], others: [], done: [] };
  days: Days = { all: [], today: '' };
  progress = new Progress();
  /** The game that was gone to on this page. */
  chosen?: Game;
  readonly #host: Host;
  /** What the progress is kept under: as the attributes name it, and with its number. */
  #place = { name: '', slot: '' };
  #allOpen = false;
  readonly #warn = warner('arcade-levels');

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
    borrowStore(levels[0]?.game.constructor.store);
    this.#followDays();
    const key = String(host.saveKey ?? '').trim();
    const { unlocked, save } = readSwitches(host, this.#warn);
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
    return levels[0] && chosen < 0 ? this.latest : chosen;
  }

  /** Where a visitor starts. */
  get latest(): number {
    const { latest } = this.days;
    return latest ? this.indexOf(latest.game) : this.progress.latest;
  }

  get season(): Season {
    const series = this.#place.name || this.#host.id || 'levels';
    return { series, dates: this.days.all.map(({ date }) => date) };
  }

  /** A new day's level takes the place of any game but one that the visitor is playing. */
  #followDays(): void {
    const { latest, today } = this.days;
    this.days = readDays(this.children.levels, this.#warn);
    if (!latest || today === this.days.today || latest.game === this.days.latest?.game) return;
    const shown = this.chosen ?? latest.game;
    const isInPlay = shown.matches(':focus-within') && /playing|paused/.test(shown.state!.status);
    this.chosen = isInPlay && !document.hidden ? shown : undefined;
  }

  /** A win counts wherever on the site it was made, unless it may have been in a level alike. */
  #takeWins(): void {
    const inPacks = [
      ...(this.#host.getRootNode() as Document).querySelectorAll<Game>('arcade-levels *'),
    ];
    let rules: unknown[] | undefined;
    // One game has the results of its whole series, so the other days need not be dealt.
    const latest = this.days.latest?.game;
    const ofSeries = latest?.results ?? [];
    this.children.levels.forEach(({ game, date }, index) => {
      if (this.progress.isWon(index)) return;
      const results = date
        ? ofSeries.filter(
            (each) =>
              each.date === date && mayBeOf(game, each) && seriesOf(game) === seriesOf(latest!),
          )
        : game.results?.filter(
            ({ speed, rulesName }) => speed === game.terms!.speed && rulesName === game.rulesName,
          );
      for (const win of results?.map(winIn) ?? []) {
        if (!win) continue;
        if (!date) rules ??= inPacks.map((each) => !each.date && each.rulesName);
        if (date || rules!.indexOf(game.rulesName) === rules!.lastIndexOf(game.rulesName))
          this.progress.tick(index, win);
      }
    });
  }

  indexOf(wanted: unknown): number {
    return this.children.levels.findIndex(({ game }) => game === wanted);
  }

  isOpen(index: number): boolean {
    const date = this.children.levels[index]?.date;
    return date ? date <= this.days.today : this.#allOpen || this.progress.isOpen(index);
  }

  /** The open level that comes next, or -1. After the last comes any that was passed over. */
  after(shown: number): number {
    const { levels } = this.children;
    const date = levels[shown]?.date;
    const passedOver = levels.findIndex((_, index) => !this.progress.winOf(index));
    const nextDay = date && this.indexOf(this.days.all.find((day) => day.date > date)?.game);
    const next = date ? +nextDay! : levels[shown + 1] ? shown + 1 : passedOver;
    return next >= 0 && next !== shown && this.isOpen(next) ? next : -1;
  }
}
