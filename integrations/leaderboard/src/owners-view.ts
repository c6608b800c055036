// What the owner sees of lists and lines, on their page and on the command line.

export const LINE_STATES = ['best', 'lesser', 'hidden', 'banned'] as const;

export interface ListSummary {
  id: string;
  game: string;
  board: string;
  rules: string;
  players: number;
}

export interface OwnersLine {
  line: number;
  list: string;
  player: string;
  name: string;
  score: number;
  day: string;
  posted: number;
  /** A player's `best` is on the tab for all time, and a `lesser` one at most on its day's or week's. */
  state: (typeof LINE_STATES)[number];
}
