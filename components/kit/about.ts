// `arcade-elements/kit/about`: what a game's build needs to write its `<tag>.json`.
export { describe } from '../catalogue/describe.js';
export type { About, Entry, SettingsAbout } from '../catalogue/entry.js';
