import {
  defineGame,
  dimensions,
  element,
  figure,
  type Note,
  type Stage,
} from 'arcade-elements/kit';
import { rules, seen, type Field } from './rules.js';
import { styles } from './styles.js';

const text = {
  'mines.title': 'Minesweeper',
  'mines.rules':
    'Dig every cell but the {mines} that hide a mine. A number counts the mines that touch it. Your first dig is always safe, and digging a number that has all its flags clears the rest around it. A win in fewer digs scores more.',
  'mines.keys':
    'Click or tap to dig. Right-click or hold to flag. The arrow keys move, and Enter digs.',
  'mines.touch': 'Tap to dig, and hold to flag.',
  'mines.dig': 'Dig',
  'mines.flag': 'Flag',
  'mines.left': 'Mines',
  'mines.seen.hidden': 'hidden',
  'mines.seen.flag': 'flagged',
  'mines.seen.mine': 'mine',
  'mines.board': '{hidden} cells hidden, {left} mines without a flag.',
  'mines.opened': 'Opened: {count}.',
};

const SOUNDS: Record<string, Note[]> = {
  opened: [[420, 0.12, 0, 700, 'triangle', 1.5]],
  flagged: [[880, 0.08, 0, 660, 'sine', 1.5]],
  blown: [[900, 0.6, 0, 60, 'noise', 3]],
};

const count = (field: Field, what: string): number =>
  field.resources.cells.filter((_, cell) => seen(field, cell) === what).length;

const minesLeft = (field: Field): number => field.options.mines - count(field, 'flag');

function nameCell(cell: number, field: Field, { say }: Stage): string {
  const sight = seen(field, cell);
  return typeof sight === 'number' ? `${sight}` : say(`mines.seen.${sight}`);
}

export const Minesweeper = defineGame(rules, {
  name: 'mines',
  text,
  styles,
  nameCell,

  drawCell(node, cell, field) {
    const { cells, mines, digs } = field.resources;
    const [columns] = dimensions(field.options.size);
    const [sight, dug] = [seen(field, cell), digs.at(-1) ?? cell];
    node.toggleAttribute(
      'data-wrong',
      field.over && cells[cell] === (mines.includes(cell) ? 'open' : 'flag'),
    );
    if (node.dataset.seen === `${sight}`) return;
    node.dataset.seen = `${sight}`;
    node.textContent = typeof sight === 'number' && sight ? `${sight}` : '';
    // Cells turn over in a ripple from the dig.
    const away = Math.hypot(
      (cell % columns) - (dug % columns),
      Math.floor(cell / columns) - Math.floor(dug / columns),
    );
    node.style.setProperty('--mines-delay', `${(away / columns) * 350}ms`);
  },

  // The cells draw the board, so the view has only a counter in the header.
  createView(stage) {
    const [box, label] = figure(stage);
    const amount = element('mines-left', box);
    return {
      show(field) {
        label.textContent = stage.say('mines.left');
        amount.textContent = stage.number(minesLeft(field));
      },
    };
  },

  describe: (field, { say }) =>
    say('mines.board', { hidden: count(field, 'hidden'), left: minesLeft(field) }),
  announce: (field, facts, stage) =>
    facts[0].id === undefined
      ? stage.say('mines.opened', { count: facts.length })
      : nameCell(facts[0].id, field, stage),
  sound: ({ type }) => SOUNDS[type],
});

declare global {
  interface HTMLElementTagNameMap {
    'minesweeper-game': InstanceType<typeof Minesweeper>;
  }
}
