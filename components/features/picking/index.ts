import { html, type TemplateResult } from 'lit';
import type { Command, Context, Contribution, Feature } from '../../contracts/feature.js';
import { partsOf } from '../../core/codebook.js';
import { DIRECTIONS, STEP_X, STEP_Y } from '../../core/directions.js';
import type { Action } from '../../core/rules.js';
import { Grid } from './grid.js';
import { followPresses } from './presses.js';
import { styles } from './styles.js';

/** `F` would suit a flag, but it is full screen's. */
const SECOND_KEY = 'X';

/** The key that picks is still being pressed for so long after a pick has stopped the game. */
const HAMMERING_MS = 1000;

function pickCells(context: Context): Contribution {
  const { state, ask, on, host, presentation, stage, offered, redraw } = context;
  const [first, second] = state.rules.controls.pick!;
  const grid = new Grid(context);
  /** The cell that keys come back to. */
  let cursor: number | undefined;
  /** The switch is at the second action, which a tap then plays. */
  let swapped = false;
  let stale = true;
  let hinted: Action | undefined;
  let wasRunning = false;
  let hammeredUntil = 0;

  const keyOf = (action: string): string => `${presentation.name}.${action}`;
  const active = (): Element | null => host.shadowRoot!.activeElement;
  const playable = (): boolean => state.steerable && !state.sheet;
  const isHammered = (): boolean =>
    !state.steerable && active() === stage.board && performance.now() < hammeredUntil;
  const racing = (): boolean => state.own.realTime && state.own.running && stage.engaged;
  const noteKeys = (keyed: boolean): boolean => grid.root.toggleAttribute('data-keyed', keyed);

  function focusCell(cell = cursor ?? 0): void {
    cursor = Math.min(cell, grid.buttons.length - 1);
    grid.buttons[cursor]?.focus({ preventScroll: true });
  }

  /** False if there is nothing to pick just now. A pick that the rules turn down is still one. */
  function pick(action: string | undefined, cell: number): boolean {
    if (!action || cell < 0 || !playable()) return false;
    focusCell(cell);
    ask.play([action, cell]);
    return true;
  }

  /** From the board, a first key only shows where the cursor is, so that nothing is picked blind. */
  function atCursor(act: (cell: number) => unknown): () => void {
    return () => {
      const cell = grid.cellOf(active());
      noteKeys(true);
      if (cell >= 0) act(cell);
      else if (state.steerable) focusCell();
    };
  }

  function neighbour(cell: number, direction: number): number {
    const { columns, buttons } = grid;
    const x = (cell % columns) + STEP_X[direction];
    const next = cell + STEP_X[direction] + STEP_Y[direction] * columns;
    return x >= 0 && x < columns && buttons[next] ? next : cell;
  }

  function commands(): (Command | false)[] {
    const arrows = DIRECTIONS.map((name, direction) => ({
      name,
      keys: [name],
      repeats: true,
      press: atCursor((cell) => focusCell(neighbour(cell, direction))),
    }));
    const picks = (action: string, key: string): Command => ({
      name: keyOf(action),
      keys: [key],
      told: key === SECOND_KEY,
      press: atCursor((cell) => pick(action, cell)),
    });
    return [
      ...arrows.map((arrow) => state.steerable && arrow),
      // A key presses the focused cell by itself, but a gamepad does not.
      (state.steerable ? state.own.running || grid.cellOf(active()) >= 0 : isHammered()) &&
        picks(first, 'Space'),
      !!second && !state.watched && picks(second, SECOND_KEY),
    ];
  }

  function keyDown(event: KeyboardEvent): void {
    const { key, target, repeat } = event;
    noteKeys(true);
    if (key !== 'Enter') return;
    if (isHammered()) event.stopPropagation();
    // A held Enter would press the cell again and again.
    if (repeat && grid.cellOf(target) >= 0) event.preventDefault();
    if (target === stage.board && state.own.running && playable()) focusCell();
  }

  /** For a finger that cannot hold still, and for a phone's screen reader. */
  function hasSwitch(): boolean {
    const { settings, attention, bare, watched } = state;
    const wanted = settings.pad === 'auto' ? attention.touchScreen && !bare : settings.pad;
    return !!second && wanted && !watched;
  }

  const drawSwitch = (): TemplateResult =>
    html`<div class="modes">
      ${[first, second!].map((action, index) => {
        const chosen = swapped === !!index;
        const choose = (): void => ((swapped = !!index), redraw());
        return html`<button
          class=${chosen ? 'primary' : ''}
          aria-pressed=${chosen}
          @click=${choose}
        >
          ${stage.say(keyOf(action))}
        </button>`;
      })}
    </div>`;

  function showHint(): void {
    const action = offered('hinted').find(Boolean)?.action;
    if (action === hinted) return;
    hinted = action;
    for (const button of grid.buttons) delete button.dataset.hinted;
    const [name, cell] = partsOf(action ?? '');
    if (name !== first && name !== second) return;
    grid.buttons[cell!].dataset.hinted = '';
    // A screen reader then says which cell it is.
    if (active()) focusCell(cell);
  }

  /** The keys are the cells' while the game runs, and the card's when it stops. */
  function passFocus(): void {
    const running = state.steerable && state.own.running;
    if (running && !wasRunning && active() === stage.board) focusCell();
    if (!state.steerable && grid.cellOf(active()) >= 0) {
      stage.board.focus({ preventScroll: true });
      const byKey = grid.root.hasAttribute('data-keyed') && state.own.status !== 'paused';
      hammeredUntil = byKey ? performance.now() + HAMMERING_MS : 0;
    }
    wasRunning = running;
  }

  on('switched', () => (swapped = false));
  on('changed', () => {
    // A tick has the frame drawn only if it is a milestone.
    stale = !(state.clockRuns && state.shown.realTime && grid.columns);
    if (stale) redraw();
    else grid.draw();
  });
  on('drawing', () => {
    swapped &&= hasSwitch();
    grid.root.toggleAttribute('data-idle', !state.steerable);
    grid.root.toggleAttribute('data-racing', racing());
  });
  on('drawn', () => {
    if (state.attention.far) return;
    const hadFocus = grid.cellOf(active()) >= 0;
    if (stale) grid.draw();
    stale = false;
    if (hadFocus && !active()) focusCell();
    showHint();
    passFocus();
  });
  on('mounted', (signal) => {
    const options = { signal, capture: true };
    stage.root.addEventListener('keydown', keyDown, options);
    stage.root.addEventListener('pointerdown', () => noteKeys(false), options);
    followPresses(
      grid.root,
      {
        land: (target, mayBeHeld) =>
          racing() && !(second && mayBeHeld) && pick(swapped ? second : first, grid.cellOf(target)),
        click: (target) => pick(swapped ? second : first, grid.cellOf(target)),
        alternate: (target, held) => pick(swapped && held ? first : second, grid.cellOf(target)),
      },
      signal,
    );
  });

  return {
    overBoard: () => !state.attention.far && html`${grid.root}`,
    pad: () => hasSwitch() && drawSwitch(),
    commands,
  };
}

/** Picks a cell by mouse, finger, key, gamepad or screen reader. Only a game that picks has it. */
export const picking: Feature = /* @__PURE__ */ Object.assign(pickCells, { styles });
