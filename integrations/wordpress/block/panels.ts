// Which panel of the sidebar each setting is in.
import type { Control } from './catalog.js';
import { __ } from './wordpress.js';

/** The titles, in order. */
export const PANELS = {
  rules: __('Game and rules', 'arcade-elements'),
  challenge: __('Challenge', 'arcade-elements'),
  daily: __('Daily game', 'arcade-elements'),
  pieces: __('Pieces and words', 'arcade-elements'),
  prize: __('Prize', 'arcade-elements'),
  leaderboard: __('Leaderboard', 'arcade-elements'),
  colours: __('Colours and font', 'arcade-elements'),
  layout: __('Size and parts', 'arcade-elements'),
  play: __('Play', 'arcade-elements'),
  replay: __('Show a recorded game', 'arcade-elements'),
};

export type Panel = keyof typeof PANELS;

const BY_NAME: Record<string, Panel> = {
  moves: 'challenge',
  time: 'challenge',
  'goal-score': 'challenge',
  spawn: 'challenge',
  apples: 'challenge',
  attempts: 'daily',
  timezone: 'daily',
  'share-url': 'daily',
  heading: 'pieces',
  friend: 'pieces',
  'win-text': 'prize',
  'win-link': 'prize',
  'win-link-text': 'prize',
  leaderboard: 'leaderboard',
  'leaderboard-board': 'leaderboard',
  'leaderboard-period': 'leaderboard',
  'leaderboard-limit': 'leaderboard',
  theme: 'colours',
  without: 'layout',
  replay: 'replay',
};

const BY_KIND: Partial<Record<Control['kind'], Panel>> = {
  face: 'pieces',
  faces: 'pieces',
  names: 'pieces',
  colours: 'pieces',
  colour: 'colours',
  pixels: 'colours',
  font: 'colours',
};

/** An attribute that is named nowhere here still finds a place. */
export const panelOf = ({ name, kind, isRule }: Control): Panel =>
  BY_NAME[name] ?? BY_KIND[kind] ?? (isRule ? 'rules' : 'play');
