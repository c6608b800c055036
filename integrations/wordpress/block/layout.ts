// The editor's side of includes/layout.php.
import { hasRow, reservingStyle, ROW_PX } from '../../../components/catalogue/box.js';
import { dimensions, type GridSize } from '../../../components/core/grid.js';
import { describeProblem, type Problem } from '../../../components/core/options.js';
import { findGame, games, type Game } from './catalog.js';
import { fromStored, type BlockAttributes, type PackAttributes } from './stored.js';

const UNITS = { width: ['px', 'em', 'rem', '%'], height: ['px', 'em', 'rem'] };

/** The attributes that decide a box's shape, as the game has read them. */
export interface Shape {
  without: readonly string[];
  size: GridSize;
}

interface Layout {
  /** For React. */
  wrapper: object;
  /** The declarations of the game's own style. */
  rules: string[];
  /** The width and alignment of a box below the game, for React. */
  below: object;
}

function readLength(side: keyof typeof UNITS, typed: string, problems: Problem[]): string {
  const [, amount, unit = 'px'] = /^([1-9]\d*(?:\.\d+)?)(\S+)?$/.exec(typed.toLowerCase()) ?? [];
  if (amount && UNITS[side].includes(unit)) {
    return unit === '%' ? `max(${amount}%,280px)` : amount + unit;
  }
  const allowed = `Allowed: a number of pixels, or a length in ${UNITS[side].join(', ')}.`;
  if (typed) problems.push(describeProblem(side, typed, allowed));
  return '';
}

const isFloat = ({ align }: PackAttributes): boolean => align === 'left' || align === 'right';

const placed = ({ align }: PackAttributes, width: string): object => ({
  width,
  maxWidth: '100%',
  marginInline: align === 'center' ? 'auto' : undefined,
});

/** An unusable width or height adds to `problems`. */
export function layoutOf(
  game: Game,
  block: BlockAttributes,
  shape: Shape | undefined,
  problems: Problem[],
): Layout {
  const width = readLength('width', block.width, problems);
  const height = readLength('height', block.height, problems);
  const floats = isFloat(block);
  const extraHeight = hasRow(game.settings, fromStored(block.settings)) ? ROW_PX : 0;
  const ratio = game.sides && shape ? dimensions(shape.size).join('/') : undefined;
  const rules = [
    reservingStyle(game.box, { without: shape?.without, ratio, extraHeight }),
    width && `width:${floats ? '100%' : width}`,
    height && `height:${height};aspect-ratio:auto;min-height:0`,
    block.align === 'center' ? 'margin-inline:auto' : '',
    floats ? 'margin-bottom:1em' : '',
  ];
  return {
    wrapper: floats ? { width, maxWidth: '100%' } : {},
    rules: rules.filter(Boolean),
    below: placed(block, floats && width ? '100%' : width || `${game.box.width}px`),
  };
}

/** The styles, for React, of a pack's wrapper and of the box that its levels fill. */
export function packLayout(
  block: PackAttributes,
  first: BlockAttributes | undefined,
  problems: Problem[],
): Record<'wrapper' | 'box', object> {
  const width =
    readLength('width', block.width, problems) ||
    readLength('width', first?.width ?? '', []) ||
    `${(findGame(first?.game ?? '') ?? games[0]).box.width}px`;
  const sized = placed(block, width);
  return isFloat(block) ? { wrapper: sized, box: {} } : { wrapper: {}, box: sized };
}
