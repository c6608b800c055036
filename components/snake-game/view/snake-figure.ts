import { element } from '../../kit/own-drawing.js';
import { STEP_X, STEP_Y } from '../../kit/rules.js';
import { headOf, type Snake } from '../rules/world.js';
import { along, Glider, linkOf, type Link, type Point, type Size } from './glider.js';
import { drawHead, watch } from './head.js';
import { layer } from './svg.js';
import { GIRTH, girthAt, Trunk } from './trunk.js';

/** The mouth opens for food that is this few cells ahead. */
const REACH = 2;

/** A swallow starts this much wider than the body, in cells, and is gone after so many steps. */
const BULGE = 0.45;
const SWALLOW_STEPS = 10;

/** A crash: how far the head is pushed on in each moment, in cells, and how flat it is. */
const BUMP: Point[] = [
  [0, 1],
  [0.3, 0.7],
  [-0.2, 1.05],
  [-0.1, 1],
  [-0.1, 1],
];
const BUMP_MS = 360;

/** How far a page's own head tips over, in degrees: with each step, and once it has crashed. */
const NOD = 9;
const TOPPLE = 70;

/** What a snake did in the latest step, and how to show it. */
export interface Step {
  moved?: boolean;
  /** The cell that its tail left. */
  left?: number;
  ate?: boolean;
  crashed?: boolean;
  food: number[];
  /** How long the step's glide lasts. */
  milliseconds: number;
  calm: boolean;
}

/** A bar over the stretch of a link between two shares of it. */
function bar(link: Link, from: number, to: number, girth: number): string {
  const size = link.way.map((runs) => (runs ? to - from : girth));
  return `${along(link, (from + to) / 2)} scale(${size})`;
}

/** One snake: a trunk that is drawn once a step, and the pieces that glide until the next. */
export class SnakeFigure {
  readonly #size: Size;
  readonly #group: HTMLElement;
  readonly #trunk: Trunk;
  readonly #stump: Glider;
  readonly #tip: Glider;
  readonly #neck: Glider;
  readonly #head: Glider;
  #swallows: { lump: Glider; at: number; age: number }[] = [];
  /** The number of the tail's cell, counted from the first that it stood on. */
  #first = 0;
  /** Which way the head points, in degrees. */
  #angle: number;
  /** A page's own head is a picture, which would look wrong upside down. */
  readonly #upright: boolean;

  constructor(field: Element, snake: Snake, size: Size, player: number, face?: HTMLElement) {
    this.#upright = !!face;
    this.#size = size;
    this.#angle = snake.direction * 90;
    this.#group = element(`snake player${player}`, field);
    this.#trunk = new Trunk(layer('', this.#group, size), size);
    this.#stump = this.#piece('stump');
    this.#tip = this.#piece('round');
    this.#neck = this.#piece('neck');
    this.#head = new Glider(drawHead(this.#group, face), size);
  }

  get gliders(): Glider[] {
    const lumps = this.#swallows.map(({ lump }) => lump);
    return [this.#stump, this.#tip, this.#neck, this.#head, ...lumps];
  }

  update(snake: Snake, step: Step): void {
    if (step.left !== undefined) this.#first++;
    this.#group.classList.toggle('dead', !snake.alive);
    this.#trunk.draw(snake.body, this.#first);
    this.#watchFood(snake, step);
    this.#moveHead(snake, step);
    this.#moveTail(snake, step);
    this.#swallow(snake, step);
  }

  #piece(name: string): Glider {
    return new Glider(element(`piece ${name}`, this.#group), this.#size);
  }

  #watchFood(snake: Snake, { food, moved, ate, milliseconds }: Step): void {
    const { width } = this.#size;
    const head = headOf(snake);
    const [forwardX, forwardY] = [STEP_X[snake.direction], STEP_Y[snake.direction]];
    const seen = food.map((cell) => {
      const x = (cell % width) - (head % width);
      const y = Math.floor(cell / width) - Math.floor(head / width);
      return [x * forwardX + y * forwardY, y * forwardX - x * forwardY];
    });
    const near = seen.some(([ahead, right]) => !right && ahead > 0 && ahead <= REACH);
    const [[ahead, right] = [1, 0]] = seen.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
    // While it glides, the head is still on its way to what it has eaten.
    const biting = !!ate && !!milliseconds;
    watch(this.#head.node, ahead, biting ? 0 : right, !!moved && (near || biting));
  }

  #moveHead({ body, direction, alive }: Snake, { moved, crashed, calm, milliseconds }: Step): void {
    const link = linkOf(this.#size, body.at(-2)!, body.at(-1)!);
    const from = this.#angle;
    const to = (this.#angle += ((((direction * 90 - from) % 360) + 540) % 360) - 180);
    const nod = this.#first % 2 ? NOD : -NOD;
    const tilt = (part: number, angle: number): number =>
      this.#upright ? (alive ? (part % 1) * 2 * nod : TOPPLE) - angle : 0;
    const pose = (part: number, angle: number, [push, flat] = [0, 1]): string =>
      `${along(link, part)} rotate(${angle}deg) translateY(${-push * 100}%) scale(${2 - flat},${flat}) rotate(${tilt(part, angle)}deg)`;
    // It turns to face the way that it goes, and keeps that while going up or down.
    if (direction % 2) this.#group.classList.toggle('leftward', direction === 3);
    const glide = moved ? milliseconds : 0;
    const reaching = [0, 1].map((part) => bar(link, 0, part, GIRTH));
    const poses = alive
      ? [pose(0, from), pose(0.5, to), pose(1, to)]
      : BUMP.map((moment) => pose(1, to, moment));
    this.#neck.move(link, reaching, glide);
    this.#head.move(link, poses, crashed && !calm ? BUMP_MS : glide);
  }

  #moveTail({ body }: Snake, { left, milliseconds }: Step): void {
    const link = linkOf(this.#size, left ?? body[0], body[0]);
    const girth = girthAt(body, 0);
    const glide = left === undefined ? 0 : milliseconds;
    const shrinking = [0, 1].map((part) => bar(link, part, 1, glide && girth));
    const following = [0, 1].map((part) => `${along(link, part)} scale(${girth})`);
    this.#stump.move(link, shrinking, glide);
    this.#tip.move(link, following, glide);
  }

  /** Each lump goes back by a cell a step, until the tail comes up to meet it. */
  #swallow({ body }: Snake, { ate, moved, calm, milliseconds }: Step): void {
    this.#swallows = this.#swallows.filter((swallow) => {
      const from = swallow.at - this.#first;
      const to = from > 3 ? from - 1 : from;
      if (!moved || from < 0 || swallow.age === SWALLOW_STEPS) return swallow.lump.remove();
      const link = linkOf(this.#size, body[from], body[to]);
      const sizes = [from, to].map((place, part) => {
        const left = Math.min(1 - (swallow.age + part) / SWALLOW_STEPS, (place + 1 - part) / 2);
        return `${along(link, part)} scale(${girthAt(body, place) + BULGE * left})`;
      });
      swallow.lump.move(link, sizes, milliseconds);
      swallow.at += to - from;
      return ++swallow.age;
    });
    if (!ate || calm) return;
    const lump = this.#piece('round lump');
    this.#swallows.push({ lump, at: this.#first + body.length - 1, age: 0 });
  }
}
