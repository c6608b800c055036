// What a block keeps in its post.
import { escapeHtml, htmlEntities } from './wordpress.js';

/** A game's attributes and looks, by their names in a shortcode. */
export type Settings = Readonly<Record<string, string>>;

export interface PackAttributes {
  settings?: Settings;
  width: string;
  align?: string;
}

export interface BlockAttributes extends PackAttributes {
  game: string;
  height: string;
  /** It was inserted as a game with a prize. Only the editor heeds this. */
  forPrize?: boolean;
}

export type SetAttributes = (changes: Partial<BlockAttributes>) => void;

/** An `&` that begins no entity is kept, or `?a=1&copy=2` would gain a copyright sign. */
const decode = (text: string): string =>
  htmlEntities.decodeEntities(escapeHtml.escapeAmpersand(text));

/** The first block put the library's pictures on lines under a list with commas. block.php reads it alike. */
const asOneList = (tiles: string): string =>
  /^.*,.*(\nhttps?:\/\/\S+)+$/.test(tiles) ? tiles.replaceAll('\n', ', ') : tiles;

export function fromStored(stored: Settings = {}): Settings {
  return Object.fromEntries(
    Object.entries(stored).map(([name, value]) => [
      name,
      decode(name === 'tiles' ? asOneList(String(value)) : String(value)),
    ]),
  );
}

/**
 * WordPress filters an Author's values as HTML, so `<` and `&` are kept as entities.
 * An empty field means the default, and is left out.
 */
export function toStored(settings: Settings): Settings | undefined {
  const entries = Object.entries(settings)
    .filter(([, value]) => value !== '')
    .map(([name, value]) => [name, escapeHtml.escapeEditableHTML(value)]);
  return entries.length ? Object.fromEntries(entries) : undefined;
}
