// A sidebar that shows the few settings that matter, and the rest on request.
import { drawCells, type Cell } from './cells.js';
import { helpLine } from './fields.js';
import { shared } from './shared.js';
import { __, components, element, h, sprintf, type Drawn } from './wordpress.js';

interface SidebarProps {
  /** Every cell, in the panel where it is found unless it is in `first`. */
  panels: [title: string, cells: Cell[]][];
  /** The panels that are always in view, with the names of the cells that they take. */
  first: [title: string, names: string[]][];
}

interface PanelProps {
  title: string;
  cells: Cell[];
  startsOpen: boolean;
}

/** One choice for all blocks, so that it holds from one level of a pack to the next. */
const showsAll = shared(false);

function Panel({ title, cells, startsOpen }: PanelProps): Drawn {
  // WordPress would close the panel at the moment when its last value is cleared.
  const [initialOpen] = element.useState(startsOpen);
  return h(components.PanelBody, { title, initialOpen }, drawCells(cells));
}

const panel = (props: PanelProps): Drawn =>
  props.cells.length > 0 && h(Panel, { key: props.title, ...props });

const labelsInUse = (cells: Cell[]): string[] => cells.flatMap(({ inUse }) => inUse || []);

function MoreButton({ isOpen, inUse }: { isOpen: boolean; inUse: string[] }): Drawn {
  const button = {
    variant: 'secondary',
    __next40pxDefaultSize: true,
    style: { width: '100%', justifyContent: 'center' },
    'aria-expanded': isOpen,
    onClick: () => showsAll.set('', !isOpen),
  };
  const text = isOpen
    ? __('Show fewer settings', 'arcade-elements')
    : __('Show all settings', 'arcade-elements');
  /* translators: %s is a list of settings, such as "Time zone, Width". */
  const sign = sprintf(__('Also in use: %s.', 'arcade-elements'), inUse.join(', '));
  return h(
    components.PanelBody,
    null,
    !isOpen && inUse.length > 0 && helpLine(sign),
    h(components.Button, button, text),
  );
}

export function Sidebar({ panels, first }: SidebarProps): Drawn {
  const isOpen = showsAll.use('');
  const all = panels.flatMap(([, cells]) => cells);
  const named = (names: string[]): Cell[] =>
    names.flatMap((name) => all.filter((cell) => cell.name === name));
  const taken = first.flatMap(([, names]) => names);
  const untaken = (cells: Cell[]): Cell[] => cells.filter(({ name }) => !taken.includes(name));
  const rest = panels.map(([title, cells]) => ({ title, cells: untaken(cells) }));
  return [
    first.map(([title, names]) => panel({ title, cells: named(names), startsOpen: true })),
    h(MoreButton, { key: 'more', isOpen, inUse: labelsInUse(untaken(all)) }),
    isOpen && rest.map((each) => panel({ ...each, startsOpen: !!labelsInUse(each.cells)[0] })),
  ];
}
