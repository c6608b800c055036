import { titleOf } from '../../../components/catalogue/title.js';
import { language, type Game } from './catalog.js';
import type { Shape } from './layout.js';
import type { Settings } from './stored.js';
import { element, h, type Drawn } from './wordpress.js';

const { useEffect, useRef } = element;

/** What the game made of its attributes. */
export interface Reading {
  errors: readonly string[];
  options?: Shape;
}

type GameElement = HTMLElement & Reading & { updateComplete: Promise<unknown> };

interface PreviewProps {
  game: Game;
  settings: Settings;
  style: string;
  onRead(reading: Reading): void;
  /** A locked block has none. */
  onRemove?(): void;
}

/** The editor's canvas may be a frame, which needs its own copy of a game's script. */
function loadScripts(page: Document, addresses: string[]): void {
  for (const src of addresses) {
    if ([...page.scripts].some((script) => script.src === src)) continue;
    page.head.append(Object.assign(page.createElement('script'), { src, async: false }));
  }
}

function setAttributes(target: Element, attributes: Settings): void {
  for (const name of target.getAttributeNames()) {
    if (!(name in attributes)) target.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, value);
}

const passesThrough = (event: Event, selector: string): boolean =>
  event.composedPath().some((target) => (target as Partial<Element>).matches?.(selector));

/** Trying out the prize's link must not lead away from the post. */
function onClick({ nativeEvent }: { nativeEvent: MouseEvent }): void {
  if (passesThrough(nativeEvent, 'a:not([download])')) nativeEvent.preventDefault();
}

/** The real game, playable in the editor. */
export function Preview({ game, settings, style, onRead, onRemove }: PreviewProps): Drawn {
  const ref = useRef<GameElement>();
  // The keyboard belongs to whoever is writing the post.
  const shown = game.settings.filter(({ name }) => name in settings && name !== 'autofocus');
  const attributes = {
    ...Object.fromEntries(shown.map(({ name }) => [name, settings[name]])),
    lang: language,
    // Trying a game out must not leave a save behind.
    save: 'off',
    style,
  };

  useEffect(() => {
    const target = ref.current;
    const page = target.ownerDocument;
    let current = true;
    function report(): void {
      if (current) onRead({ errors: target.errors, options: target.options });
    }
    loadScripts(page, game.scripts);
    setAttributes(target, attributes);
    page
      .defaultView!.customElements.whenDefined(game.tag)
      .then(() => target.updateComplete)
      .then(report);
    // A picture fails to load some time after it is named.
    target.addEventListener('game-error', report);
    return () => {
      current = false;
      target.removeEventListener('game-error', report);
    };
  }, [JSON.stringify(attributes)]);

  // The editor hears these keys only on the block's wrapper, and a click gives the game the focus.
  function onKeyDown(event: KeyboardEvent & { nativeEvent: KeyboardEvent }): void {
    if (event.key !== 'Delete' && event.key !== 'Backspace') return;
    if (passesThrough(event.nativeEvent, 'input, textarea')) return;
    event.preventDefault();
    onRemove?.();
  }

  return h(game.tag, { ref, onKeyDown, onClick }, titleOf(game, settings));
}
