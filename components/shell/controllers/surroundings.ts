import { TEXT_EVENT } from '../language.js';
import { ancestry, isDarkAround } from '../page-theme.js';
import { text } from '../text.js';
import { Wording } from '../wording.js';
import { Controller } from './controller.js';

const DARK = '(prefers-color-scheme: dark)';
const CALM = '(prefers-reduced-motion: reduce)';

/** Follows the page around the element, without polling: its theme, language and motion setting. */
export class Surroundings extends Controller {
  /** The visitor asked for reduced motion. */
  calm = false;
  #darkPage = false;
  #lang = '';
  #wording?: Wording;
  #watching = false;

  get dark(): boolean {
    const { theme } = this.shell.settings;
    return theme === 'auto' ? this.#darkPage : theme === 'dark';
  }

  get wording(): Wording {
    return (this.#wording ??= new Wording(
      { ...text, ...this.shell.presentation.text },
      this.#lang,
    ));
  }

  /** Not on connection, because asking for styles is slow while a page is loading. */
  hostUpdate(): void {
    if (this.#watching || !this.shell.host.isConnected) return;
    this.#watching = true;
    this.onLeave(() => (this.#watching = false));
    const around = ancestry(this.shell.host);
    const look = (): void => this.#look(around);

    // Sites switch theme by an attribute on an ancestor, a style sheet, or a checkbox and `:has()`.
    const observer = new MutationObserver(look);
    for (const element of around) observer.observe(element, { attributes: true });
    if (document.head) {
      observer.observe(document.head, { attributes: true, childList: true, subtree: true });
      this.listen(document.head, 'load', look, true);
    }
    this.onLeave(() => observer.disconnect());
    this.listen(document, 'change', look, true);
    this.listen(
      document,
      'transitionend',
      (event) => around.includes(event.target as Element) && look(),
      true,
    );
    for (const query of [DARK, CALM]) this.listen(matchMedia(query), 'change', look);
    this.listen(window, TEXT_EVENT, () => this.#reword());

    this.#wording = undefined;
    look();
  }

  #look(around: readonly Element[]): void {
    const { shell } = this;
    const dark = isDarkAround(around) ?? matchMedia(DARK).matches;
    const calm = matchMedia(CALM).matches;
    const lang = around.find((element) => element.hasAttribute('lang'))?.getAttribute('lang') ?? '';
    if (dark === this.#darkPage && calm === this.calm && lang === this.#lang) return;
    if (calm && !this.calm && shell.session?.source === 'bot') shell.pause();
    this.#darkPage = dark;
    this.calm = calm;
    this.#lang = lang;
    this.#reword();
  }

  #reword(): void {
    this.#wording = undefined;
    if (this.shell.session) this.shell.changed();
  }
}
