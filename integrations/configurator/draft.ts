import { propertyName } from '../../components/cabinet/attributes.js';
import { dimensions, type GridSize } from '../../components/core/grid.js';
import { readOptions, type Problem } from '../../components/core/options.js';
import type { ArcadeElement } from '../../components/element/element.js';
import { elementStyle } from '../../components/catalogue/box-styles.js';
import type { Design } from '../../components/catalogue/design.js';
import type { Game } from '../../components/catalogue/games.js';
import { languages } from '../../components/catalogue/languages.js';
import { readLeaderboard } from '../../components/catalogue/leaderboard.js';
import { itemsIn, onOneLine } from '../../components/catalogue/lists.js';
import { readLook } from '../../components/catalogue/look.js';
import { asTyped } from '../../components/catalogue/settings.js';
import { slotLines } from '../../components/catalogue/snippets.js';
import { attributeFields, fieldsOf, type Field } from './fields.js';
import { address, loader, messages, size } from './placement.js';

/** What has been entered, by the name of its field. */
export type Texts = Readonly<Record<string, string>>;

/** The element's word on a picture or a sound, which may well load on the site that it is meant for. */
const UNLOADED = /^[\w-]+="(.*)" cannot be used\. The (?:picture|sound) did not load\.$/;

export const unloadedRemark = (file: string): string =>
  `${file} did not load here. It is in the code, in case it does on your site.`;

/** What has been entered for one game, and the live element that shows and checks it. */
export class Draft {
  readonly game: Game;
  readonly preview: ArcadeElement;
  #texts: Texts = {};
  #slots = '';

  constructor(game: Game) {
    this.game = game;
    this.preview = document.createElement(game.tag) as ArcadeElement;
    this.enter({});
  }

  /** Those that are not empty. */
  get texts(): Texts {
    return this.#texts;
  }

  text(name: string): string {
    return this.#texts[name] ?? '';
  }

  /** What the game reads in a field that holds one face or a list. */
  items(name: string): string[] {
    return itemsIn(fieldsOf(this.game).get(name)!.option, this.text(name)) ?? [];
  }

  /** Takes some texts, in place of all earlier ones if `afresh`. Unknown names are dropped. */
  enter(texts: Texts, afresh = false): void {
    const known = ([name, text]: [string, string]): boolean =>
      name === 'lang'
        ? ['en', ...languages].includes(text)
        : fieldsOf(this.game).has(name) && !!text;
    const entries = Object.entries({ ...(afresh ? {} : this.#texts), ...texts });
    this.#texts = Object.fromEntries(entries.filter(known));
    this.dress(this.preview);
    const slots = slotLines(this.design).join('');
    if (slots !== this.#slots) this.preview.innerHTML = this.#slots = slots;
  }

  /** Gives an element the design's attributes and style. */
  dress(element: HTMLElement): void {
    // Trying settings out should leave no save or best score behind, and the focus where it is.
    const texts: Texts = { ...this.#texts, save: 'off', autofocus: '' };
    for (const { name } of attributeFields(this.game)) {
      if (texts[name]?.trim()) element.setAttribute(name, texts[name]);
      else element.removeAttribute(name);
    }
    element.lang = texts.lang ?? 'en';
    element.style.cssText = elementStyle(this.design);
  }

  /** Another element like the preview. */
  copy(): ArcadeElement {
    const element = document.createElement(this.game.tag) as ArcadeElement;
    this.dress(element);
    element.innerHTML = this.#slots;
    return element;
  }

  /** Why a value is left out of the code. For an attribute, this is the element's own message. */
  problem(name: string): string | undefined {
    const option = fieldsOf(this.game).get(name)?.option;
    const problems: Problem[] = [];
    if (option) readOptions({ [name]: option }, this.#texts, problems);
    const error = this.#errorsAbout(name).find((message) => !UNLOADED.test(message));
    return error ?? problems[0]?.message;
  }

  /** The names of the fields that have a problem. */
  get unusable(): string[] {
    return Object.keys(this.#texts).filter((name) => this.problem(name));
  }

  /** Something to know about a value that is in the code. */
  remark(name: string): string | undefined {
    const [, file] = UNLOADED.exec(this.#errorsAbout(name)[0] ?? '') ?? [];
    if (file) return unloadedRemark(file);
    const option = this.game.rules.options[name];
    if (!option || name === 'seed' || !this.text(name).trim()) return undefined;
    const asked = readOptions<Record<string, unknown>>({ [name]: option }, this.#texts, [])[name];
    const used = this.preview.options[propertyName(name)];
    if (asked === used) return undefined;
    const isCourse = this.game.tag === 'south-park-run';
    return `On this ${isCourse ? 'course' : 'board'} the game uses ${asTyped(used)}, not ${asTyped(asked)}.`;
  }

  /** Leaves out defaults and unusable values, which the game would ignore. */
  get design(): Design {
    const { game } = this;
    const placed = readOptions<Texts>({ ...size, address }, this.#texts, []);
    const attributes = attributeFields(game).flatMap((field) => {
      const value =
        this.text(field.name).trim() && !this.problem(field.name) && this.#written(field);
      return value && value !== field.usual ? [[field.name, value]] : [];
    });
    return {
      game,
      base: placed.address,
      ...readOptions<{ loader: boolean }>({ loader }, this.#texts, []),
      attributes: Object.fromEntries(attributes),
      look: readLook(game, this.#texts, []),
      messages: readOptions(messages, this.#texts, []),
      width: placed.width,
      height: placed.height,
      ratio: game.sides ? dimensions(this.preview.options.size as GridSize).join('/') : undefined,
      lang: this.text('lang'),
      leaderboard: readLeaderboard(this.#texts, []),
    };
  }

  #errorsAbout(name: string): string[] {
    return this.preview.errors.filter((message) => message.startsWith(`${name}=`));
  }

  /** A board or a list that was pasted on several lines goes in the code on one. */
  #written({ name, kind, option }: Field): string {
    const text = this.text(name);
    if (kind === 'board' && /[\n\t]/.test(text))
      return `${this.preview.options[propertyName(name)]}`;
    const isList = /^(faces?|scenery|names|colours)$/.test(kind);
    return isList && /[\n\t]/.test(text) ? onOneLine(option, text) : text.trim();
  }
}
