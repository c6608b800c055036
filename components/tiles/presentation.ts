import { html, type TemplateResult } from 'lit';
import { mosaic } from '../core/mosaic.js';
import type { Presentation, Stage } from '../kit/index.js';
import { element, verdictOf } from '../kit/own-drawing.js';
import { Faces, type TileSet } from './faces.js';
import { BLOCK, boardOf, tilesOf, valuesOf, type TileWorld } from './rules/world.js';
import { sound } from './sounds.js';

type Shared = Required<
  Pick<
    Presentation<TileWorld>,
    | 'name'
    | 'ratio'
    | 'worthSeeing'
    | 'explain'
    | 'goal'
    | 'aim'
    | 'sketch'
    | 'legend'
    | 'cells'
    | 'sound'
    | 'scoring'
    | 'announce'
    | 'describe'
    | 'outcome'
  >
>;

/** What 2048 and Threes present alike. */
export function tilePresentation(set: TileSet, name: string): Shared {
  const nameOf = (value: number, stage: Stage): string => new Faces(set, stage).name(value);

  const cells = (world: TileWorld, stage: Stage): string[][] =>
    boardOf(world).map((row) =>
      row.map((value) =>
        value > 0 ? nameOf(value, stage) : stage.say(value ? 'tiles.block' : 'empty'),
      ),
    );

  /** A name would not suit the article that the sentences have for a number. */
  function sayGoal({ options }: TileWorld, stage: Stage, key: string, namedKey: string): string {
    const goal = nameOf(options.goal, stage);
    return stage.say(goal === `${options.goal}` ? key : namedKey, { goal });
  }

  function legend(world: TileWorld, stage: Stage): TemplateResult | undefined {
    const faces = new Faces(set, stage);
    const entries = faces.listed.map((value) => {
      const tile = element('');
      const called = faces.name(value);
      faces.paint(tile, 'tile', value, world);
      tile.ariaHidden = 'true';
      const shown = called === tile.textContent || called === `${value}`;
      return html`<li>
        ${tile}<span
          ><strong class=${shown ? 'unseen' : ''}>${called}</strong> <small>${value}</small></span
        >
      </li>`;
    });
    return (
      entries[0] &&
      html`<p>${stage.say('tiles.order')}</p>
        <ol class="legend">
          ${entries}
        </ol>`
    );
  }

  const describe = (world: TileWorld, stage: Stage): string =>
    cells(world, stage)
      .map((row, y) => stage.say('tiles.row', { row: y + 1, cells: row.join(', ') }))
      .join(' ');

  function sketch(world: TileWorld, stage: Stage): string {
    const faces = new Faces(set, stage);
    const { goal } = world.options;
    return mosaic(valuesOf(world), world.resources.width, (value) => {
      if (value < 1) return value === BLOCK ? '⬛' : '⬜';
      return world.reachedGoal && value >= goal ? '🏆' : faces.emoji(value);
    });
  }

  return {
    name,
    explain: ({ options, resources }, { say }) =>
      [`${name}.rules`, !options.spawn && 'tiles.noNew', resources.blocks.length && 'tiles.blocks']
        .flatMap((key) => (key ? say(`${key}`) : []))
        .join(' '),
    aim: ({ options }, stage, stated) => stated && nameOf(options.goal, stage),
    sketch,
    describe,
    ratio: ({ resources }) => resources.width / resources.height,
    worthSeeing: (world) => [world.resources.width, valuesOf(world).map((value) => +!!value)],
    goal: (world, stage) => sayGoal(world, stage, 'tiles.goal', 'tiles.namedGoal'),
    legend,
    cells,
    sound,
    scoring: ['merged'],

    announce(world, facts, stage) {
      const { say } = stage;
      const { width } = world.resources;
      const merged = facts
        .filter(({ type }) => type === 'merged')
        .map(({ value }) => nameOf(value!, stage));
      const { cell, value } = tilesOf(world).at(-1)!;
      const place = {
        value: nameOf(value, stage),
        row: Math.floor(cell / width) + 1,
        column: (cell % width) + 1,
      };
      const gain = `${say('tiles.merged', { tiles: merged.join(', ') })} ${say('scored', { score: world.score })}. `;
      // With no new tile to tell of, a move that merged nothing would be silent.
      const rest = world.options.spawn ? say('tiles.new', place) : describe(world, stage);
      return (merged.length ? gain : '') + rest;
    },

    outcome: (world, stage) => ({
      title: verdictOf(world, stage),
      detail: [
        world.status === 'won' &&
          !world.options['goal-score'] &&
          sayGoal(world, stage, 'tiles.made', 'tiles.namedMade'),
        world.over && !world.endedBy && stage.say('tiles.stuck'),
      ]
        .filter(Boolean)
        .join(' '),
    }),
  };
}
