// A card hides as little as it can: it floats where the board is clearest, or the board makes room.
import type { Context } from '../contracts/feature.js';
import type { Worth } from '../contracts/presentation.js';

/** A floating card covers no more of the board than this. */
const MOST_COVERED = 0.2;

/** The board shrinks no further than this for a card. */
const LEAST_SCALE = 0.45;
/** A board that is less than this share of the frame's shorter side is tiny. */
const TINY_SHARE = 0.35;
/** A winning board leaves some room for the rays behind it. */
const FESTIVE_SCALE = 0.88;

const MARGIN_PX = 8;

/** Where a floating card may be, across or down the room that it leaves. The first is liked best. */
const SPOTS = [0.5, 0.75, 0.25, 1, 0];

/** `x` and `y` are among `SPOTS`, and the size is a share of the board's. */
function hiddenAt([columns, cells]: Worth, x: number, y: number, size: number[]): number {
  const overlap = (index: number, count: number, spot: number, share: number): number => {
    const start = spot * (1 - share) * count;
    return Math.max(0, Math.min(index + 1, start + share * count) - Math.max(index, start));
  };
  const hidden = (worth: number, cell: number): number =>
    worth *
    overlap(cell % columns, columns, x, size[0]) *
    overlap(Math.floor(cell / columns), cells.length / columns, y, size[1]);
  return cells.reduce((sum, worth, cell) => sum + (worth && hidden(worth, cell)), 0);
}

/** The spot, across and down, at which a card of some size hides least. */
function clearestSpot({ state, presentation }: Context, size: number[], spots: number[]): number[] {
  const worth = presentation.worthSeeing?.(state.shown.world) ?? [1, []];
  const [[, ...spot]] = spots
    .flatMap((x) => spots.map((y) => [+hiddenAt(worth, x, y, size).toFixed(2), x, y]))
    .sort(([a], [b]) => a - b);
  return spot;
}

const set = ({ stage }: Context, name: string, value: number, unit = ''): void =>
  stage.root.style.setProperty(name, value + unit);

function float(context: Context, card: HTMLElement): void {
  const { offsetWidth: width, offsetHeight: height } = context.stage.board;
  // Over a small board it does without its words, and then without its button's label.
  for (const form of ['terse', 'mute']) {
    if (card.offsetWidth * card.offsetHeight > width * height * MOST_COVERED)
      card.classList.add(form);
  }
  const size = [
    (card.offsetWidth + MARGIN_PX * 2) / width,
    (card.offsetHeight + MARGIN_PX * 2) / height,
  ];
  const [across, down] = clearestSpot(context, size, SPOTS);
  set(context, '--_across', across);
  set(context, '--_down', down);
}

function makeRoom(context: Context, card: HTMLElement): boolean {
  const { root, area, board } = context.stage;
  // The pad is idle, so the card has its place first.
  const pad = root.querySelector<HTMLElement>(':not([data-wide]) > .layout > .pad');
  let drop = pad ? pad.offsetHeight + MARGIN_PX : 0;
  let taken = Math.max(0, card.offsetHeight + MARGIN_PX - drop);
  let scale = Math.min(1, (area.offsetHeight - taken) / board.offsetHeight);
  let fits = scale >= LEAST_SCALE;
  const tiny = Math.min(root.offsetWidth, root.offsetHeight) * TINY_SHARE;
  const clear = Math.max(LEAST_SCALE, tiny / Math.max(board.offsetWidth, board.offsetHeight));
  // Rather than leave a tiny board, the page's own words may cover it, from its top or its bottom.
  if (scale < clear && card.querySelector('.own:not([hidden])')) {
    card.classList.add('covering');
    const spare = area.offsetHeight - card.offsetHeight;
    const [, down] = clearestSpot(context, [1, card.offsetHeight / area.offsetHeight], [1, 0]);
    if (!down && spare > 0) drop = -spare;
    [taken, scale, fits] = [0, 1, spare + Math.max(0, drop) >= 0];
  }
  if (root.hasAttribute('data-festive'))
    scale = Math.min(scale, Math.max(clear, scale * FESTIVE_SCALE));
  set(context, '--_drop', drop, 'px');
  set(context, '--_taken', taken, 'px');
  set(context, '--_shrunk', scale);
  return fits;
}

/** Tells the styles where the card and the board go. False if the frame is too small for both. */
export function placeCard(context: Context): boolean {
  const { root, area, board } = context.stage;
  const card = area.querySelector<HTMLElement>('.message');
  if (!card || !board.offsetHeight) return true;
  card.className = 'message';
  // The card's least height comes from it.
  set(context, '--_drop', 0, 'px');
  if (root.dataset.berth === 'below') return makeRoom(context, card);
  float(context, card);
  return true;
}
