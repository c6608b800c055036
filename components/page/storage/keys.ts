export const PREFIX = 'arcade-elements:';

/** An older script gives up the kinds that it does not know first, and `player` last. */
export const RESULTS = 'player:results:';

/** Writes an entry, perhaps as part of another's writing. False if there is no room. */
export type Store = (key: string, text: string, onBehalfOf?: string) => boolean;

/** Our keys, or those of one kind. There are none where storage is blocked. */
export function storedKeys(kind = ''): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + kind));
  } catch {
    return [];
  }
}

export interface Entry {
  key: string;
  text: string;
}

/** False if the browser has no room. */
export function put({ key, text }: Entry): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
