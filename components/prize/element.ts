import type { GameOverDetail } from '../contracts/events.js';
import type { Problem } from '../core/options.js';
import { Companion } from '../page/companion/element.js';
import type { Content } from '../page/companion/markup.js';
import { keepTyping } from '../page/companion/typing.js';
import { warner } from '../page/companion/warner.js';
import { awaitDefinition, onDefinition } from '../page/definitions.js';
import { onAbort } from '../page/shared.js';
import { borrowStore } from '../page/storage/borrowed.js';
import { watchSurroundings } from '../page/surroundings.js';
import { Wording } from '../page/wording.js';
import { Claimant } from './claimant.js';
import { faultOf } from './fault.js';
import { isForOwner } from './news.js';
import { placeOf, winsIn, type Place } from './place.js';
import { readSettings } from './settings.js';
import { styles } from './styles.js';
import { text } from './text.js';
import { drawPrize } from './view.js';

export interface PrizeDetail {
  /** The prize's, as in the attribute. */
  name: string;
  /** Empty if the prize is only a message. */
  code: string;
}

declare global {
  interface GlobalEventHandlersEventMap {
    'prize-claimed': CustomEvent<PrizeDetail>;
  }
}

type Value = string | null | undefined;

/**
 * Trades a win for a code that the server holds, and shows it from then on. Its children show above the code.
 *
 * @tagname arcade-prize
 *
 * @fires {CustomEvent<PrizeDetail>} prize-claimed - The server has given this browser the code for the first time.
 *
 * @csspart text - The words of a prize that WordPress holds.
 * @csspart code - The code.
 * @csspart link - The link of such a prize.
 * @csspart email - The field for an e-mail address, if the prize asks for one.
 * @csspart submit - The button that sends it.
 * @csspart status - How the claim stands.
 */
export class ArcadePrize extends Companion {
  static {
    this.observe('src', 'name', 'member');
  }

  declare src: Value;
  declare name: Value;
  declare member: Value;

  #place?: Place;
  #fault?: string;
  #claimant?: Claimant;
  /** The server and the name that the claimant is for, and what ends it. */
  #prize = '';
  #withPrize?: AbortController;
  /** It has asked since it was last out of sight. */
  #hasAsked = false;
  #hadFocus = false;
  #wording = new Wording(text, '');
  readonly #warn = warner('arcade-prize');
  readonly #redraw = (): void => this.requestUpdate();

  constructor() {
    super(styles);
  }

  protected override connected(signal: AbortSignal): void {
    // Before the page's own listeners, which may stop the event or begin another game.
    this.getRootNode().addEventListener('game-win', (event) => this.#win(event as CustomEvent), {
      capture: true,
      signal,
    });
    keepTyping(this, signal);
    onDefinition(this.#redraw, signal);
    // It has a size only while it is shown. Changing that from in here would be reported as an error.
    const observer = new ResizeObserver(() => {
      this.#hasAsked &&= !!this.offsetWidth;
      setTimeout(this.#redraw);
    });
    observer.observe(this);
    onAbort(signal, () => {
      observer.disconnect();
      this.#withPrize?.abort();
      this.#prize = '';
    });
    watchSurroundings(
      this,
      ({ lang }) => {
        this.#wording = new Wording(text, lang);
        this.#redraw();
      },
      signal,
    );
  }

  #win({ target, detail }: CustomEvent<GameOverDetail>): void {
    this.#survey();
    if (!detail.counts || target !== this.#place?.game) return;
    this.#claimant?.keep(detail.recording);
    // A pack may have other levels still to be won, so there it asks only once it is shown.
    this.#hasAsked = target === this.#place.holder;
    if (this.#hasAsked) this.#claimant?.claim();
    else this.#redraw();
  }

  /** For a win that came before this script did or on an earlier page, and after a refusal. */
  #askIfShown(): void {
    const { holder, game } = this.#place ?? {};
    const claimant = this.#claimant;
    if (!claimant || !game || this.#hasAsked || claimant.hasPrize) return;
    // Until their scripts have run, they hide nothing.
    if (![holder!, game].every((each) => each.matches(':defined')) || !this.offsetWidth) return;
    this.#hasAsked = true;
    const wins = winsIn(game);
    claimant.keep(wins.find(({ recording }) => recording)?.recording);
    // Even with its recording gone, the win may have a code waiting for it.
    if (wins[0] || claimant.hasWin) claimant.claim();
    else claimant.advise('again');
  }

  /** Reads the attributes afresh, and follows them to the game and the server. */
  #survey(): void {
    const problems: Problem[] = [];
    const settings = readSettings(this, problems);
    const { src, name, member } = settings;
    const game = (this.#place = placeOf(this))?.game;
    if (game) awaitDefinition(game);
    borrowStore(game?.constructor.store);
    this.#fault = faultOf(settings, problems, this.#place);
    for (const { message } of problems) this.#warn(message);
    if (this.#fault) this.#warn(this.#fault);

    const prize = `${src} ${name} ${this.#fault}`;
    if (prize !== this.#prize) {
      this.#prize = prize;
      this.#hasAsked = false;
      this.#withPrize?.abort();
      const { signal } = (this.#withPrize = new AbortController());
      const observer = {
        changed: this.#redraw,
        claimed: (code: string) => this.announce('prize-claimed', { name, code }),
      };
      this.#claimant = this.#fault ? undefined : new Claimant(settings, observer, signal);
    }
    if (this.#claimant?.follow(member)) this.#hasAsked = false;
  }

  protected override render(): Content[] {
    this.#hadFocus = !!this.shadowRoot!.activeElement;
    if (this.isConnected) {
      this.#survey();
      this.#askIfShown();
    }
    const refusal = this.#claimant?.outcome?.refusal;
    if (refusal && isForOwner(refusal)) this.#warn(refusal.error);
    return [drawPrize(this.#wording, this.#claimant, this.#fault)];
  }

  protected override updated(): void {
    // The card makes room for what is now in it.
    this.#place?.holder.requestUpdate?.();
    // What had the keyboard has gone, and it must not fall back to the top of the page.
    if (this.#hadFocus && !this.shadowRoot!.activeElement)
      (this.find('input, button') ?? this.find('.prize'))!.focus({ preventScroll: true });
  }
}
