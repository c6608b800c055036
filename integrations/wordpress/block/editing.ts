import type { Prize } from './prize-settings.js';
import { toStored, type SetAttributes, type Settings } from './stored.js';

/** What a sidebar's fields need to show and change a block's settings. */
export interface Editing {
  clientId: string;
  settings: Settings;
  /** What an empty field comes to here, where that is not the game's own default. */
  implied: Settings;
  prize: Prize;
  /** It is a game in a pack. */
  isLevel: boolean;
  change(changes: Settings): void;
}

export const editingOf = (
  block: Omit<Editing, 'change'>,
  setAttributes: SetAttributes,
): Editing => ({
  ...block,
  change: (changes) => setAttributes({ settings: toStored({ ...block.settings, ...changes }) }),
});
