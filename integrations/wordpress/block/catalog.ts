// What scripts/build/wordpress-catalog.js says of the games, as includes/block.php hands it over.

type AttributeKind = 'text' | 'lines' | 'choice' | 'checklist' | 'zone';
type ListKind = 'face' | 'faces' | 'names' | 'colours';
type LookKind = 'colour' | 'pixels' | 'font';
type LeaderboardKind = 'server' | 'tab' | 'checked';

/** An attribute or a look. */
export interface Control {
  name: string;
  kind: AttributeKind | ListKind | LookKind | LeaderboardKind;
  help: string;
  usual: string;
  words?: string[];
  isRule?: boolean;
}

/** A game, or the pack of levels. */
export interface Described {
  tag: string;
  title: string;
  controls: Control[];
  looks: Control[];
}

export interface Game extends Described {
  description: string;
  names: string[];
  /** The fewest and most cells a side, if it is played on a grid. */
  sides: [number, number] | null;
  /** With no `width` set, such as `420px`. */
  width: string;
  scripts: string[];
}

interface LeaderboardControl extends Control {
  /** The element's name for it. */
  attribute: string;
  allowed: string;
}

interface Leaderboard {
  /** In pixels, as is the `gap` above it. */
  height: number;
  gap: number;
  patterns: Record<'address' | 'insecure', string>;
  controls: LeaderboardControl[];
}

declare const arcadeElementsEditor: {
  games: Game[];
  pack: Described;
  leaderboard: Leaderboard;
  /** Of the site's pages, which may not be the editor's. */
  origin: string;
  language: string;
  timezone: string;
};

export const { games, pack, leaderboard, origin, language, timezone } = arcadeElementsEditor;

export const GAME_BLOCK = 'arcade-elements/game';

export const findGame = (name: string): Game =>
  games.find(({ names }) => names.includes(name)) ?? games[0];

export const controlsOf = ({ controls, looks }: Described): Control[] => [
  ...controls,
  ...looks,
  ...leaderboard.controls,
];
