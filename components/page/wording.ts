import { registeredText, type Text } from './language.js';

/** Shared by all elements, because making one is slow. */
const numberFormats = new Map<string, Intl.NumberFormat>();

/** A `lang` attribute as a tag that `Intl` accepts, or English. */
function toLocale(lang: string): string {
  try {
    return Intl.getCanonicalLocales(lang.trim().replaceAll('_', '-'))[0];
  } catch {
    return 'en';
  }
}

/** The text and the number and date formats of one language. */
export class Wording {
  /** The language of the text, which is English where the page's has none. */
  readonly lang: string;
  readonly #locale: string;
  readonly #text: Text;
  readonly #days: Record<string, Intl.DateTimeFormat> = {};

  constructor(english: Text, pageLang: string) {
    this.#locale = toLocale(pageLang || 'en');
    const translations = registeredText(this.#locale);
    this.lang = translations.length ? this.#locale : 'en';
    this.#text = Object.assign({}, english, ...registeredText('en'), ...translations);
  }

  get direction(): 'ltr' | 'rtl' {
    return /^(ar|he|fa|ur|ps|yi|ckb)\b/.test(this.lang) ? 'rtl' : 'ltr';
  }

  say(key: string, values: Readonly<Record<string, string | number>> = {}): string {
    return `${this.#text[key] ?? key}`.replace(/{(\w+)}/g, (mark, name: string) => {
      const value = values[name] ?? mark;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  number(value: number): string {
    const locale = this.#locale;
    // A page's first formatter takes longer than drawing a game, and a new game has no use for it.
    if (/^en\b/.test(locale) && Number.isInteger(value) && value < 1000) return `${value}`;
    if (!numberFormats.has(locale))
      numberFormats.set(locale, new Intl.NumberFormat([locale, 'en']));
    return numberFormats.get(locale)!.format(value);
  }

  /** A calendar day, given as its start in UTC, so that it reads the same in every zone. */
  day(time: number, style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
    const key = JSON.stringify(style);
    this.#days[key] ??= new Intl.DateTimeFormat([this.#locale, 'en'], {
      ...style,
      timeZone: 'UTC',
    });
    return this.#days[key].format(time);
  }
}
