import { draw, type Content } from './markup.js';

/** A server has no elements, but may still import one. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

const propertyOf = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** The base of the elements that go with games: the little of `LitElement` that they need. */
export abstract class Companion extends Base {
  declare static observedAttributes: string[];

  /** Gives each attribute a property, in camel case. A change to either has the element drawn. */
  protected static observe(...attributes: string[]): void {
    this.observedAttributes = attributes;
    for (const name of attributes.map(propertyOf)) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        enumerable: true,
        get(this: Companion) {
          return this.#values[name];
        },
        set(this: Companion, value: unknown) {
          this.#set(name, value);
        },
      });
    }
  }

  readonly #values: Record<string, unknown> = {};
  readonly #sheet = new CSSStyleSheet();
  #stay?: AbortController;
  #open!: (root: ShadowRoot) => void;
  /** Nothing is drawn before the element first joins a page. */
  readonly #root = new Promise<ShadowRoot>((resolve) => (this.#open = resolve));
  #pending = false;
  #complete = this.#update();

  constructor(styles: string) {
    super();
    this.#sheet.replaceSync(styles);
  }

  /**
   * Settles once the element is drawn: to false if that has asked for another drawing.
   * @ignore
   */
  get updateComplete(): Promise<boolean> {
    return this.#complete;
  }

  /** @ignore */
  requestUpdate(): void {
    if (!this.#pending) this.#complete = this.#update();
  }

  /** @ignore */
  attributeChangedCallback(attribute: string, _: unknown, value: string | null): void {
    this.#set(propertyOf(attribute), value);
  }

  /** @ignore */
  connectedCallback(): void {
    // The loader may have attached it, with the styles of a stand-in.
    const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [this.#sheet];
    this.#open(root);
    // Set before the upgrade, a property would hide its accessor.
    for (const name of (this.constructor as typeof Companion).observedAttributes.map(propertyOf)) {
      this.#set(name, this[name as keyof this]);
      delete this[name as keyof this];
    }
    this.connected((this.#stay = new AbortController()).signal);
  }

  /** @ignore */
  disconnectedCallback(): void {
    this.#stay?.abort();
  }

  /** The signal aborts when the element leaves the page. */
  protected abstract connected(signal: AbortSignal): void;

  /** An update that is requested in here is taken to be this one. */
  protected abstract render(): Content[];

  protected abstract updated(): void;

  protected find<Found extends HTMLElement>(selector: string): Found | null {
    return this.shadowRoot!.querySelector(selector);
  }

  protected announce(name: string, detail: object): void {
    /** @ignore The manifest would list an event called "name". */
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  #set(name: string, value: unknown): void {
    this.#values[name] = value;
    this.requestUpdate();
  }

  async #update(): Promise<boolean> {
    this.#pending = true;
    const root = await this.#root;
    try {
      draw(root, this.render());
    } finally {
      this.#pending = false;
    }
    this.updated();
    return !this.#pending;
  }
}
