import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { readOptions } from '../../../components/core/options.js';
import { valueOf } from '../controls.js';
import type { Texts } from '../draft.js';
import { clamp, resized, sidesOf, type Board, type Point } from './board.js';
import './grid.js';
import { palette } from './palette.js';
import { readBoard, writeBoard, type PieceSet, type Reading } from './piece-set.js';

const MAX_UNDOS = 200;
const COURSE_TIP =
  'A yard passes each second, and the top row is the far side. Nothing comes but what you draw.';

const axisName = ({ isCourse }: PieceSet, axis: number): string =>
  axis ? 'Rows' : isCourse ? 'Yards' : 'Columns';

const dark = matchMedia('(prefers-color-scheme: dark)');

/** The two fields that say what the board is. `size` counts only while nothing is drawn. */
type Fields = { position: string; size: string };

/** Draws the `position` field as a board. The field's text is the only record of it. */
export class BoardEditor extends LitElement {
  static override properties = { set: {}, position: {}, size: {} };

  declare set: PieceSet;
  declare position: string;
  declare size: string;
  declare enter: (texts: Texts) => void;

  #reading: Reading = {};
  #brush?: string;
  #undos: Fields[] = [];
  /** What this last entered. Anything else was typed, or is another board altogether. */
  #entered?: Fields;
  /** As it was before a run of resizes, so that growing again brings back what was cut off. */
  #uncut?: Board;
  #complaint = '';

  readonly #redraw = (): void => this.requestUpdate();

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    dark.addEventListener('change', this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    dark.removeEventListener('change', this.#redraw);
  }

  get #isDrawn(): boolean {
    return !!this.position.trim();
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (!changed.size) return;
    const { set, position, size } = this;
    if (position !== this.#entered?.position || size !== this.#entered.size) {
      this.#undos = [];
      this.#entered = this.#uncut = undefined;
      this.#complaint = '';
    }
    const asked = readOptions<{ size: unknown }>({ size: set.rules.options.size }, { size }, []);
    this.#reading = this.#isDrawn
      ? readBoard(set, position)
      : { board: set.fresh(set.sidesAt(asked.size)) };
  }

  #enter(fields: Fields): void {
    this.#uncut = undefined;
    this.#complaint = '';
    this.enter((this.#entered = fields));
    this.requestUpdate();
  }

  #change(fields: Partial<Fields>): void {
    const before = { position: this.position, size: this.size };
    const after = { ...before, ...fields };
    if (after.position !== before.position || after.size !== before.size)
      this.#undos = [...this.#undos, before].slice(-MAX_UNDOS);
    this.#enter(after);
  }

  #undo(): void {
    const fields = this.#undos.pop();
    if (fields) this.#enter(fields);
  }

  #undoByKey(event: KeyboardEvent): void {
    if (event.key.toLowerCase() !== 'z' || !(event.ctrlKey || event.metaKey) || event.shiftKey)
      return;
    event.preventDefault();
    this.#undo();
  }

  /** The empty board keeps its size. */
  #clear(): void {
    const { board } = this.#reading;
    if (!this.#isDrawn) return;
    this.#change({ position: '', size: (board && this.set.sizeOf(sidesOf(board))) ?? this.size });
  }

  #resize(board: Board, axis: number, cells: number): void {
    const [low, high] = this.set.ranges[axis];
    const usable = Number.isInteger(cells) && cells === clamp(cells, low, high);
    if (usable) {
      const uncut = this.#uncut ?? board;
      const [width, height] = sidesOf(board);
      const sides: Point = axis ? [width, cells] : [cells, height];
      const size = this.set.sizeOf(sides);
      const isDrawn = this.#isDrawn || !size;
      this.#change({
        position: isDrawn ? writeBoard(this.set, resized(uncut, sides)) : '',
        size: isDrawn && !this.size ? '' : (size ?? ''),
      });
      this.#uncut = uncut;
    } else
      this.#complaint = `${axisName(this.set, axis)} must be a whole number from ${low} to ${high}.`;
    this.requestUpdate();
  }

  #stepper(board: Board, axis: number): TemplateResult {
    const [label, cells] = [axisName(this.set, axis), sidesOf(board)[axis]];
    const [low, high] = this.set.ranges[axis];
    const button = (sign: string, words: string, to: number): TemplateResult =>
      html`<button
        type="button"
        aria-label="${words} ${label.toLowerCase()}"
        aria-disabled=${to < low || to > high}
        @click=${() => this.#resize(board, axis, to)}
      >
        ${sign}
      </button>`;
    return html`<div class="field">
      <label for="board-side-${axis}">${label}</label>
      <div class="stepper">
        ${button('−', 'Fewer', cells - 1)}
        <input
          id="board-side-${axis}"
          type="number"
          min=${low}
          max=${high}
          .value=${live(`${cells}`)}
          @change=${(event: Event) => this.#resize(board, axis, Number(valueOf(event)))}
        />
        ${button('+', 'More', cells + 1)}
      </div>
    </div>`;
  }

  #drawingArea(board: Board): TemplateResult {
    const { set } = this;
    const brush = this.#brush ?? (set.pieces.find(({ face }) => face) ?? set.pieces[0]).mark;
    const choose = (mark: string): void => {
      this.#brush = mark;
      this.requestUpdate();
    };
    return html`${palette(set, brush, choose)}
      <board-grid
        .set=${set}
        .board=${board}
        .brush=${brush}
        .drawn=${(drawn: Board) => this.#change({ position: writeBoard(set, drawn) })}
        @keydown=${this.#undoByKey}
      ></board-grid>`;
  }

  #state(): TemplateResult {
    const { board, fault } = this.#reading;
    const unshown = board ? '' : ' It cannot be drawn until the text below is mended or cleared.';
    const kind = this.set.isCourse ? 'course' : 'board';
    return html`<div id="board-state" class="note">
      ${this.#isDrawn ? nothing : html`<p>Nothing is drawn yet, so the game lays out its own ${kind}.</p>`}
      <p class="remark" role="status">${this.#complaint || `${fault ?? ''}${unshown}`}</p>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { board } = this.#reading;
    // The game's own style sheet goes by these two attributes.
    return html`<div part="frame" ?data-dark=${dark.matches}>
      ${board ? this.#drawingArea(board) : nothing} ${this.#state()}
      <div class="tools">
        ${board ? [0, 1].map((axis) => this.#stepper(board, axis)) : nothing}
        <div class="tools">
          <button type="button" aria-disabled=${!this.#undos[0]} @click=${this.#undo}>Undo</button>
          <button type="button" aria-disabled=${!this.#isDrawn} @click=${this.#clear}>Clear</button>
        </div>
      </div>
      <div class="note">
        ${this.set.isCourse ? html`<p>${COURSE_TIP}</p>` : nothing}
        <p class="for-touch">Tap a cell, or hold and drag to draw a line.</p>
        <p class="for-mouse">Click or drag to draw. The right button erases.</p>
        <p id="board-keys" class="for-mouse">
          Arrow keys move, Space draws, Shift with an arrow draws a line and Delete erases.
          ${this.set.keys}
        </p>
      </div>
    </div>`;
  }
}

customElements.define('board-editor', BoardEditor);
