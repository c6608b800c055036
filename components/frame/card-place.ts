// A card hides as little as it can: it floats where the board is clearest, or the board makes room.
import type { Context } from '../contracts/feature.js';
import type { Worth } from '../contracts/presentation.js';

/** A floating card covers no more of the board than this. */
const MOST_COVERED = 0.2;

/** Only the page's own words are long enough to cover a board that is this small. */
const LEAST_SCALE = 0.3;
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

/** Tells the styles where the card and the board go, from their sizes as they are laid out. */
export function placeCard({ state, stage, presentation }: Context): void {
  const { root, area, board } = stage;
  const set = (name: string, value: number, unit = ''): void =>
    root.style.setProperty(name, value + unit);
  const card = area.querySelector<HTMLElement>('.message');
  const { offsetWidth: width, offsetHeight: height } = board;
  if (!card || !height) return;

  card.classList.remove('outsize');
  if (root.dataset.berth === 'afloat') {
    // Start stays afloat whatever its size, or a bare board would not reach its edges.
    const fits = card.offsetWidth * card.offsetHeight <= width * height * MOST_COVERED;
    card.classList.toggle('outsize', !fits);
    const size = [
      (card.offsetWidth + MARGIN_PX * 2) / width,
      (card.offsetHeight + MARGIN_PX * 2) / height,
    ];
    const worth = presentation.worthSeeing?.(state.shown.world) ?? [1, []];
    const [[, x, y]] = SPOTS.flatMap((across) =>
      SPOTS.map((down) => [+hiddenAt(worth, across, down, size).toFixed(2), across, down]),
    ).sort(([a], [b]) => a - b);
    set('--_across', x);
    set('--_down', y);
    return;
  }

  // The pad is idle, so the card has its place first.
  const pad = root.querySelector<HTMLElement>(':not([data-wide]) > .layout > .pad');
  const drop = pad ? pad.offsetHeight + MARGIN_PX : 0;
  set('--_drop', drop, 'px');
  const taken = Math.max(0, card.offsetHeight + MARGIN_PX - drop);
  const largest = root.hasAttribute('data-festive') ? FESTIVE_SCALE : 1;
  set('--_taken', taken, 'px');
  set(
    '--_shrunk',
    Math.max(LEAST_SCALE, Math.min(1, (area.offsetHeight - taken) / height)) * largest,
  );
}
