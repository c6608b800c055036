import type { Context } from '../../contracts/feature.js';
import { indexes } from '../../core/grid.js';

/** A button for each cell, laid over the board. The game draws inside each and names it. */
export class Grid {
  readonly root = document.createElement('div');
  buttons: HTMLElement[] = [];
  columns = 0;
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
    this.root.className = 'board cells';
    this.root.setAttribute('role', 'grid');
  }

  /** The cell that an event is in or that has the focus, or -1. */
  cellOf(target: EventTarget | null | undefined): number {
    return this.buttons.indexOf(
      (target as Element | null)?.closest('[role=gridcell]') as HTMLElement,
    );
  }

  draw(): void {
    const { state, presentation, stage } = this.#context;
    const { rules, world } = state.shown;
    const [columns, rows] = rules.grid!(world.options);
    if (columns !== this.columns || columns * rows !== this.buttons.length)
      this.#lay(columns, rows);
    this.root.setAttribute('aria-label', stage.say('board'));
    this.buttons.forEach((button, cell) => {
      presentation.drawCell?.(button.firstChild as HTMLElement, cell, world, stage);
      const name = presentation.nameCell!(cell, world, stage);
      // A screen reader may read a label out again when it is set again.
      if (name !== button.getAttribute('aria-label')) button.setAttribute('aria-label', name);
    });
  }

  #lay(columns: number, rows: number): void {
    const add = (parent: Element, tag: string, name: string, value: string): HTMLElement => {
      const child = parent.appendChild(document.createElement(tag));
      child.setAttribute(name, value);
      return child;
    };
    this.columns = columns;
    this.root.replaceChildren();
    this.root.style.setProperty('--_cell', `min(${100 / columns}cqw, ${100 / rows}cqh)`);
    this.buttons = indexes(rows).flatMap(() => {
      const row = add(this.root, 'div', 'role', 'row');
      return indexes(columns).map(() => {
        const button = add(row, 'button', 'role', 'gridcell');
        // The board is the one stop for Tab.
        button.tabIndex = -1;
        add(button, 'span', 'part', 'cell').setAttribute('aria-hidden', 'true');
        return button;
      });
    });
  }
}
