import type { Fact, Stage } from '../kit/index.js';
import { ANIMATION_MS, element, figure } from '../kit/own-drawing.js';
import { STEP_X, STEP_Y } from '../kit/rules.js';
import { Faces, type TileSet } from '../tiles/faces.js';
import { planMove } from '../tiles/rules/lines.js';
import { boardOf, topValue, type TileWorld } from '../tiles/rules/world.js';
import { shifted, TileView } from '../tiles/view.js';
import { drawMug } from './mug.js';
import { sliding, VALUES, type ThreesWorld } from './rules/cards.js';
import { featOf } from './rules/highest.js';

const suit = (value: number): string => ['one', 'two'][value - 1] ?? '';

const kind = (value: number, world: TileWorld): string =>
  suit(value) || (value > 3 && value === topValue(world) ? 'top' : '');

export const cardSet: TileSet = { values: VALUES, swatches: '🟦🟥🟨🟨🟧🟧🟪🟪🟩🟩', kind };

/** For the small cards beside the board, none of which wears the crown. */
export const smallSet: TileSet = { ...cardSet, kind: suit };

/** Adds the cards' faces, the next card in the header, and cards that follow a drag. */
export class ThreesView extends TileView {
  readonly #box: HTMLElement;
  readonly #label: HTMLElement;
  readonly #cards: HTMLElement;
  #next = '';

  constructor(stage: Stage) {
    super(stage, { ...cardSet, slideIn: true });
    const [box, label] = figure(stage);
    box.classList.add('next');
    this.#box = box;
    this.#label = label;
    this.#cards = element('cards', box);
  }

  override show(world: TileWorld, facts?: readonly Fact[]): void {
    if (facts && !facts.length) return;
    super.show(world, facts);
    this.#showNext(world as ThreesWorld, !facts);
    const highest = facts && !this.stage.calm && featOf(world as ThreesWorld);
    if (highest) this.#celebrate(this.drawn.get(highest.id)!.node);
  }

  /** Each card's face notices a partner beside it. One with a face of the page's own gets no other. */
  protected override decorate(): void {
    const board = boardOf(this.world);
    const { width } = this.world.resources;
    const ownFaces = this.stage.settings.tiles as string[];
    for (const { face, cell, value } of this.drawn.values()) {
      if (ownFaces[VALUES.indexOf(value)]) continue;
      const partner = STEP_X.findIndex((x, way) => {
        const other = board[Math.floor(cell / width) + STEP_Y[way]]?.[(cell % width) + x];
        return other > 0 && sliding.merges(value, other);
      });
      drawMug(face, value, partner);
    }
  }

  /** The card dances in a ring of sparks, once it has slid. The next move does not stop it. */
  #celebrate(card: HTMLElement): void {
    const duration = ANIMATION_MS / this.stage.speed;
    const timing = { duration, delay: duration / 6, easing: 'ease-out' };
    const sparks = element('spot sparks', this.tiles);
    Object.assign(sparks.style, { left: card.style.left, top: card.style.top });
    const dance = { rotate: ['0deg', '-9deg', '7deg', '0deg'], scale: [1, 1.35, 1.25, 1] };
    card.animate({ ...dance, zIndex: [4, 4] }, timing);
    const flight = { scale: [0.8, 2, 2.6], opacity: [1, 1, 0] };
    sparks.animate(flight, timing).onfinish = () => sparks.remove();
  }

  #showNext(world: ThreesWorld, anew: boolean): void {
    const { next } = world.resources;
    const { say, settings, tray, panel } = this.stage;
    if (anew) {
      this.#box.hidden = !next[0];
      this.#label.textContent = say('threes.next');
      // The game cannot be played well without it.
      const tucked = this.#box.classList.toggle('tucked', settings.without.includes('header'));
      (tucked ? tray : panel).append(this.#box);
    } else if (this.#next === `${next}`) return;
    this.#next = `${next}`;
    this.#cards.replaceChildren();
    const faces = new Faces(smallSet, this.stage);
    for (const value of next) faces.paint(element('', this.#cards), 'card', value, world, 3);
  }

  /** Shows a move part-way. A drag of nothing lets the cards spring back. */
  drag(x: number, y: number): void {
    const { width, height } = this.world.resources;
    const { clientWidth, clientHeight } = this.stage.board;
    const sideways = Math.abs(x) > Math.abs(y);
    const cells = sideways ? (x * width) / clientWidth : (y * height) / clientHeight;
    const along = Math.max(-1, Math.min(1, cells));
    const before = [...this.dragged];
    this.settle();
    this.dragged.clear();
    if (!along) {
      for (const [id, offset] of this.stage.calm ? [] : before) {
        const from = { transform: shifted(...offset), easing: 'ease-out' };
        this.animate(this.drawn.get(id)!.node, [from]);
      }
      return;
    }
    const direction = sideways ? (x > 0 ? 1 : 3) : y > 0 ? 2 : 0;
    const offset: [number, number] = sideways ? [along, 0] : [0, along];
    for (const { tile } of planMove(this.world, direction, sliding)) {
      this.dragged.set(tile.id, offset);
      this.drawn.get(tile.id)!.node.style.transform = shifted(...offset);
    }
  }
}
