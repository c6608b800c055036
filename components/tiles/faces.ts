// What a page's `tiles`, `tile-names` and `tile-colors` make of each tile.
import { isEmoji, isPicture, letters } from '../core/lists.js';
import type { Stage } from '../kit/index.js';
import { breadthInTwoLines } from '../kit/own-drawing.js';
import type { TileWorld } from './rules/world.js';

/** What tells the tile games' tiles apart. */
export interface TileSet {
  /** Lowest first. */
  values: readonly number[];
  /** A square emoji for each of the lowest values, like its tile. */
  swatches: string;
  /** The classes that colour a tile, unless the page does. */
  kind(value: number, world: TileWorld): string;
}

/** Words may come closer to a tile's edges than numbers do. */
const WORD_FIT = 0.92;

/** 131072 as `131K`, if it has more digits than fit. */
function abbreviate(value: number, digits: number): string {
  const full = `${value}`;
  const thousands = Math.floor((full.length - 1) / 3);
  if (full.length <= digits || !thousands) return full;
  return full.slice(0, -3 * thousands) + 'KMBT'[thousands - 1];
}

export class Faces {
  readonly #set: TileSet;
  readonly #stage: Stage;

  constructor(set: TileSet, stage: Stage) {
    this.#set = set;
    this.#stage = stage;
  }

  /** The values that have a face or a name, and those below them. */
  get listed(): number[] {
    const { length: faces } = this.#list('tiles');
    return this.#set.values.slice(0, Math.max(faces, this.#list('tile-names').length));
  }

  /** What a tile is called. A picture with no name goes by its number. */
  name(value: number): string {
    const face = this.#item('tiles', value);
    return this.#item('tile-names', value) || (!isPicture(face) && face) || `${value}`;
  }

  /** A tile in a line of text. */
  emoji(value: number): string {
    const face = this.#item('tiles', value);
    if (isEmoji(face) && !letters(face)[1]) return face;
    return [...this.#set.swatches][this.#set.values.indexOf(value)] ?? '🟫';
  }

  /** Gives a node of some class a tile's face and colour. A number gets `digits` at most. */
  paint(node: HTMLElement, className: string, value: number, world: TileWorld, digits = 4): void {
    const face = this.#item('tiles', value);
    const colour = this.#colour(value, world.options.goal);
    const words = !isPicture(face) && face;
    const label = words || abbreviate(value, digits);
    const breadth = words ? breadthInTwoLines(words) * WORD_FIT : label.length;
    node.replaceChildren(this.#stage.picture(face) ?? label);
    node.className = `${className} ${this.#set.kind(value, world)}`;
    node.classList.toggle('emoji', isEmoji(face) && breadth < 2);
    node.classList.toggle('dyed', !!colour);
    node.style.setProperty('--_digits', `${breadth}`);
    node.style.setProperty('--_face', colour);
  }

  #list(name: string): readonly string[] {
    return this.#stage.settings[name] as readonly string[];
  }

  #item(name: string, value: number): string {
    return this.#list(name)[this.#set.values.indexOf(value)] ?? '';
  }

  /** Too few colours for the tiles up to the goal are spread over them. Higher tiles take the last. */
  #colour(value: number, goal: number): string {
    const colours = this.#list('tile-colors');
    if (!colours[0]) return '';
    const last = colours.length - 1;
    const [rank, goalRank] = [value, goal].map((each) => this.#set.values.indexOf(each));
    const place = Math.min(last, last < goalRank ? (rank * last) / goalRank : rank);
    const [from, to] = colours.slice(Math.floor(place));
    return place % 1 ? `color-mix(in oklab,${from},${to} ${(place % 1) * 100}%)` : from;
  }
}
