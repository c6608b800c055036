import { onRouted, takeAddress } from '../page/address.js';
import { Companion } from '../page/companion/element.js';
import { h, type Content } from '../page/companion/markup.js';
import { awaitDefinition, onDefinition } from '../page/definitions.js';
import { rememberLink } from '../page/link-memory.js';
import { onAbort } from '../page/shared.js';
import { revealer } from '../page/slots.js';
import { watchSurroundings } from '../page/surroundings.js';
import { Wording } from '../page/wording.js';
import { dayInWords, drawBar } from './bar.js';
import type { Game, Level } from './children.js';
import { Pack, winIn } from './pack.js';
import type { Win } from './progress.js';
import { styles } from './styles.js';
import type { Switch } from './switches.js';
import { text } from './text.js';

export interface LevelsDetail {
  /** The level that is shown, from 1. */
  level: number;
  /** How many there are. */
  levels: number;
}

declare global {
  interface GlobalEventHandlersEventMap {
    'levels-change': CustomEvent<LevelsDetail>;
    'levels-done': CustomEvent<LevelsDetail>;
  }
}

const MINUTE_MS = 60_000;

/**
 * Holds games as its children, and shows one at a time. A win unlocks the next, or else its date does.
 *
 * @tagname arcade-levels
 *
 * @fires {CustomEvent<LevelsDetail>} levels-change - Another level is shown.
 * @fires {CustomEvent<LevelsDetail>} levels-done - The last level that was still to be won has been.
 *
 * @slot done - Shown once every level has been won.
 *
 * @csspart bar - The row with the level's number, and the list of levels.
 * @csspart level - Each button in that list.
 * @csspart next - The button that goes to the next level, or to the latest day.
 * @csspart month - The choice of the month whose days are listed.
 */
export class ArcadeLevels extends Companion {
  static {
    this.observe('unlocked', 'save', 'save-key');
  }

  declare unlocked: Switch;
  declare save: Switch;
  declare saveKey: string | null | undefined;

  readonly #pack = new Pack(this);
  #drawn?: Game;
  #count = 0;
  /** As last drawn. A win is among the results before its event comes. */
  #wasComplete = false;
  /** A `level` that was set before the games were there. */
  #wanted?: number;
  #month?: string;
  #timer = 0;
  #wording = new Wording(text, '');
  #dark = false;
  readonly #reveal = revealer();

  constructor() {
    super(styles);
  }

  /** @ignore */
  override connectedCallback(): void {
    // Assigning slots by hand hides the other levels without writing to the page's elements.
    if (!this.shadowRoot) this.attachShadow({ mode: 'open', slotAssignment: 'manual' });
    super.connectedCallback();
  }

  /** The level that is shown, from 1; 0 with no games. Setting a locked one does nothing. */
  get level(): number {
    return this.#pack.survey() + 1;
  }

  set level(level: number) {
    this.#pack.survey();
    this.#wanted = this.#pack.isReady ? undefined : level;
    if (this.#pack.isReady && this.#pack.isOpen(level - 1)) this.#goTo(level - 1);
  }

  protected override connected(signal: AbortSignal): void {
    const redraw = (): void => this.requestUpdate();
    takeAddress(this, redraw, signal);
    onDefinition(redraw, signal);
    // Set before the upgrade, it would hide the accessor.
    if (Object.hasOwn(this, 'level')) {
      this.#wanted = this.level;
      Reflect.deleteProperty(this, 'level');
    }
    const observer = new MutationObserver(() => {
      // Otherwise each day would be the latest for a moment, and be dealt.
      const isGrowing = document.readyState === 'loading' && this.querySelector('[date]');
      if (isGrowing) document.addEventListener('DOMContentLoaded', redraw, { signal });
      else redraw();
    });
    observer.observe(this, { childList: true, subtree: true });
    onAbort(signal, () => {
      observer.disconnect();
      clearTimeout(this.#timer);
    });
    document.addEventListener('visibilitychange', () => this.#pack.days.latest && redraw(), {
      signal,
    });
    this.addEventListener(
      'game-win',
      ({ target, detail }) => {
        const { results, rulesName } = target as Game;
        const result = results?.find((each) => each.rulesName === rulesName);
        this.#win(target, detail.counts ? 'won' : result?.late && winIn(result));
      },
      { signal },
    );
    // A change of rules deals a new game, and makes it another level.
    this.addEventListener('game-change', ({ detail }) => detail.state.step || redraw(), { signal });
    addEventListener('storage', ({ key }) => this.#hear(key), { signal });
    // Later, because the games must hear of the link first.
    const followLink = (): unknown => setTimeout(() => this.#followLink());
    addEventListener('hashchange', followLink, { signal });
    onRouted(followLink, signal);
    watchSurroundings(
      this,
      ({ lang, dark }) => {
        this.#wording = new Wording(text, lang);
        this.#dark = dark;
        redraw();
      },
      signal,
    );
  }

  /** Another tab's wins bring their ticks, but this one stays at its level. */
  #hear(key: string | null): void {
    if (key !== this.#pack.progress.drawer?.key) return;
    this.#pack.chosen ??= this.#drawn;
    this.requestUpdate();
  }

  #goTo(index: number): void {
    const game = this.#pack.children.levels[index]?.game;
    if (!game) return;
    // Or a reload would come back to the link's level.
    if (game !== this.#drawn && this.#drawn?.linked && this.#pack.progress.drawer)
      rememberLink('closed');
    this.#pack.chosen = game;
    this.#month = undefined;
    this.#pack.progress.note(index);
    this.requestUpdate();
  }

  async #press(index: number): Promise<void> {
    this.#goTo(index);
    await this.updateComplete;
    this.#pack.chosen?.focus({ preventScroll: true });
  }

  async #turn(month: string): Promise<void> {
    this.#month = month;
    this.requestUpdate();
    await this.updateComplete;
    this.#scrollTo('.turned-to');
  }

  #scrollTo(selector: string): void {
    const [list, item] = [this.find('ol')!, this.find(selector)];
    if (item) list.scrollLeft = item.offsetLeft - list.clientWidth / 2;
  }

  /** A share link shows its level, even a locked one. */
  async #followLink(): Promise<void> {
    const { levels } = this.#pack.children;
    // A link says which day it is for, and that game takes it over as it is dealt.
    const named = levels.filter(({ date }) => location.hash.includes(`.${date}`));
    const dealt = levels.filter(({ game, date }) => !date || game.hasUpdated);
    const linked = [...named, ...dealt].find(({ game }) => game.linked)?.game;
    if (!linked || linked === this.#pack.chosen) return;
    this.#pack.chosen = linked;
    this.requestUpdate();
    await this.updateComplete;
    linked.scrollIntoView({ block: 'center' });
  }

  #win(target: EventTarget | null, win?: Win | false): void {
    if (!win) return;
    this.#pack.survey();
    const index = this.#pack.indexOf(target);
    if (index < 0) return;
    const { progress } = this.#pack;
    this.#pack.chosen ??= this.#drawn;
    progress.note(index, win);
    this.requestUpdate();
    if (progress.complete && !this.#wasComplete) this.#tell('levels-done');
    this.#wasComplete = progress.complete;
  }

  /** It looks once a minute, since a longer timer would not count the time that a laptop sleeps. */
  #awaitNextDay(): void {
    const { all, today } = this.#pack.days;
    clearTimeout(this.#timer);
    if (this.isConnected && all.some(({ date }) => date > today))
      this.#timer = setTimeout(() => this.requestUpdate(), MINUTE_MS - (Date.now() % MINUTE_MS));
  }

  #tell(name: string): void {
    this.announce(name, { level: this.level, levels: this.#pack.children.levels.length });
  }

  protected override render(): Content[] {
    const shown = this.#pack.survey();
    const { children, days, progress } = this.#pack;
    const wording = this.#wording;
    const bar = drawBar({
      pack: this.#pack,
      shown,
      month: this.#month,
      wording,
      dark: this.#dark,
      press: (index) => this.#press(index),
      turn: (month) => this.#turn(month),
    });
    // An editor may add a day at a time, so there the usual words would come every day.
    const isDone = progress.complete && (children.done[0] || !days.latest);
    const done = h(
      'div',
      { class: 'done', 'data-dark': this.#dark, hidden: !isDone },
      h('slot', { name: 'done' }),
      !children.done[0] && wording.say('levels.done'),
    );
    return [
      h('slot', { class: 'others' }),
      bar,
      h('div', { 'aria-live': 'polite' }, done),
      h('slot', { class: 'game' }),
    ];
  }

  protected override updated(): void {
    const { levels, others, done } = this.#pack.children;
    const shown = this.level - 1;
    const level: Level | undefined = levels[shown];
    const hadFocus = this.#drawn?.matches(':focus-within');
    this.find<HTMLSlotElement>('.others')!.assign(...others);
    this.find<HTMLSlotElement>('.done slot')!.assign(...done);
    this.find<HTMLSlotElement>('.game')!.assign(...(level ? [level.holder] : []));
    this.#wasComplete = this.#pack.progress.complete;
    this.#reveal(this.#wasComplete ? (done as Element[]) : []);

    this.querySelectorAll(':not(:defined)').forEach(awaitDefinition);
    if (this.#drawn && this.#drawn !== level?.game) this.#drawn.onward = undefined;
    if (!level || !this.#pack.isReady) return;
    if (this.#wanted) this.level = this.#wanted;
    const next = this.#pack.after(shown);
    const date = levels[next]?.date;
    const label = this.#wording.say(date ? 'levels.day.onward' : 'levels.onward', {
      level: next + 1,
      date: date ? dayInWords(this.#wording, date, { day: 'numeric', month: 'short' }) : '',
    });
    if (level.date) level.game.season = this.#pack.season;
    this.#awaitNextDay();
    level.game.onward = next < 0 ? undefined : { label, go: () => this.#press(next) };
    const before = this.#drawn;
    this.#drawn = level.game;
    // A page that is still loading adds its levels one by one.
    const grown = levels.length > this.#count;
    this.#count = levels.length;
    if (grown) this.#followLink();
    // It was won before the pack's script ran, or its one attempt was on another page.
    if (level.game.prized && !this.#pack.progress.isWon(shown)) this.#win(level.game, 'won');
    if (before === level.game) return;
    this.#scrollTo('[aria-current]');
    if (hadFocus && level.date) level.game.focus({ preventScroll: true });
    if (before && !grown) this.#tell('levels-change');
  }
}
