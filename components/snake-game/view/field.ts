import { isPicture } from '../../core/lists.js';
import type { Fact, Stage, View } from '../../kit/index.js';
import { element, figure, gridArea, shape, shapeGrid } from '../../kit/own-drawing.js';
import { foodOf, POINTS_PER_FOOD, snakesOf, type SnakeWorld } from '../rules/world.js';
import type { Glider } from './glider.js';
import { SnakeFigure } from './snake-figure.js';
import { layer } from './svg.js';

/** In a box of one cell, ten units a side. */
const APPLE = {
  fruit: 'M5 2.8C2.5 1.3.6 3 .8 5.6S3 10.2 5 9.4c2 .8 4-1.2 4.2-3.8S7.5 1.3 5 2.8z',
  stalk: 'M5 3Q5 1.5 4.3.7',
  leaf: 'M5.2 2Q5.6-.2 8.2.3 7.6 2.4 5.2 2z',
  shine: 'M2.3 5.4q0-1.3 1.1-1.6',
};

/** Drawn from a cell's top left corner. */
const STONE = 'm.3.06h.4q.24 0 .24.24v.42q0 .24-.24.24h-.4q-.24 0-.24-.24v-.42q0-.24.24-.24z';
const STONE_TOP = 'm.3.06h.4q.24 0 .24.24v.24q0 .24-.24.24h-.4q-.24 0-.24-.24v-.24q0-.24.24-.24z';

const SHAKE = [0, 0, -4, 3, -2, 1, 0].map((x) => `translateX(${x}px)`);

/** The board: a CSS grid that holds the food, under the drawings of the stones and the snakes. */
export class FieldView implements View<SnakeWorld> {
  readonly #stage: Stage;
  #figures: SnakeFigure[] = [];
  #scores: HTMLElement[] = [];
  #field!: HTMLElement;
  readonly #apples = new Map<number, SVGElement | HTMLElement>();
  /** Food that a head is gliding onto. */
  readonly #bitten: Element[] = [];
  #step = 0;
  #freshStep = false;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  show(world: SnakeWorld, facts?: readonly Fact[]): void {
    const { calm, board, number, stepTime } = this.#stage;
    const stepped = world.step !== this.#step;
    if (stepped || !stepTime) for (const apple of this.#bitten.splice(0)) apple.remove();
    if (world.over || !facts) this.#stage.root.dataset.winner = `${world.resources.winner}`;
    if (!facts) this.#layOut(world);
    else if (!stepped) return stepTime ? undefined : this.#gliders.forEach((each) => each.settle());
    this.#step = world.step;
    this.#freshStep = true;
    const food = foodOf(world);
    const fed = !facts || facts.some(({ type }) => type === 'ate');

    snakesOf(world).forEach((snake, index) => {
      const [move, ate, crashed] = ['advanced', 'ate', 'crashed'].map((kind) =>
        facts?.find(({ type, id }) => type === kind && id === snake.id),
      );
      this.#figures[index].update(snake, {
        moved: !!move,
        left: move?.value,
        ate: !!ate,
        crashed: !!crashed,
        food,
        milliseconds: calm ? 0 : stepTime,
        calm,
      });
      if (this.#scores[index] && fed) {
        this.#scores[index].textContent = number(snake.eaten * POINTS_PER_FOOD);
      }
    });

    if (fed) this.#serve(world, food, !!facts && !calm);
    if (!calm && facts?.some(({ type }) => type === 'crashed'))
      board.animate({ transform: SHAKE }, 400);
  }

  frame(progress: number): void {
    const { stepTime } = this.#stage;
    const due = (document.timeline.currentTime as number) - progress * stepTime;
    if (this.#freshStep && stepTime) for (const glider of this.#gliders) glider.startAt(due);
    this.#freshStep = false;
  }

  get #gliders(): Glider[] {
    return this.#figures.flatMap(({ gliders }) => gliders);
  }

  #serve({ resources: { width } }: SnakeWorld, food: number[], grows: boolean): void {
    for (const [cell, apple] of this.#apples) {
      if (food.includes(cell)) continue;
      this.#apples.delete(cell);
      const { stepTime } = this.#stage;
      if (grows && stepTime) {
        this.#bitten.push(apple);
        apple.animate({ scale: [1.15, 1, 0] }, { duration: stepTime, fill: 'forwards' });
      } else apple.remove();
    }
    for (const cell of food.filter((each) => !this.#apples.has(each))) {
      const apple = this.#face('food') ?? this.#drawApple(this.#field);
      this.#apples.set(cell, apple);
      // Under the snakes.
      this.#field.prepend(apple);
      apple.style.gridArea = gridArea(cell, width);
      if (grows) apple.animate({ transform: ['scale(0)', 'scale(1.3)', 'none'] }, 260);
    }
  }

  /** What a setting names, unless that is nothing or a picture that has not loaded. */
  #face(name: string): HTMLElement | undefined {
    const given = this.#stage.settings[name] as string;
    const face = isPicture(given) ? this.#stage.picture(given) : given;
    if (!face) return undefined;
    const box = element(`likeness ${name}`);
    box.append(face);
    return box;
  }

  #drawApple(field: HTMLElement): SVGElement {
    const apple = shape('svg', 'apple', field);
    apple.setAttribute('viewBox', '0 0 10 10');
    for (const [name, path] of Object.entries(APPLE)) shape('path', name, apple, path);
    return apple;
  }

  #drawStones({ resources }: SnakeWorld): void {
    const { width, obstacles } = resources;
    const own = this.#face('stone');
    if (own) {
      // In a grid of their own, they are not laid out again with each new apple.
      const stones = element('layer rockery', this.#field);
      for (const cell of obstacles) {
        stones.appendChild(own.cloneNode(true) as HTMLElement).style.gridArea = gridArea(
          cell,
          width,
        );
      }
      return;
    }
    const stones = layer('stones', this.#field, resources);
    const atEach = (path: string): string =>
      obstacles.map((cell) => `M${cell % width} ${Math.floor(cell / width)}${path}`).join('');
    shape('path', 'stone', stones, atEach(STONE));
    shape('path', 'stone-top', stones, atEach(STONE_TOP));
  }

  #layOut(world: SnakeWorld): void {
    const { board, panel, picture, say, settings } = this.#stage;
    const { width, height } = world.resources;
    const snakes = snakesOf(world);
    board.replaceChildren();
    panel.replaceChildren();

    const field = element(`field ${world.options.walls}`, board);
    field.ariaHidden = 'true';
    shapeGrid(this.#stage, width, height);

    this.#field = field;
    this.#apples.clear();

    const backdrop = picture((settings.backdrop as string[])[0]);
    if (backdrop) field.append(backdrop);
    this.#drawStones(world);

    this.#figures = snakes.map(
      (snake, i) => new SnakeFigure(field, snake, world.resources, i + 1, this.#face('head')),
    );
    this.#scores = (snakes[1] ? [1, 2] : []).map((player) => {
      const [box, label] = figure(this.#stage, player);
      label.textContent = say('player', { player });
      return box.appendChild(document.createElement('b'));
    });
  }
}
