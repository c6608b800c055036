import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { indexes } from '../../../components/core/grid.js';
import { clamp, EMPTY, line, sidesOf, type Board, type Point } from './board.js';
import { destination, spelled } from './keys.js';
import { overview } from './overview.js';
import { drawPiece } from './palette.js';
import { columnName, pieceOf, type Piece, type PieceSet } from './piece-set.js';
import { ruler } from './ruler.js';
import { Strokes } from './strokes.js';

/** How many cells a side show at each zoom. No more than these are in the page. */
const SPANS = [10, 20, 30];

/** A course is only a few cells high, so it starts a zoom closer, at which its faces can be made out. */
function firstSpan({ isCourse }: PieceSet): number {
  const isCramped = matchMedia(`(pointer: coarse)${isCourse ? ', (width < 480px)' : ''}`).matches;
  return SPANS[(isCramped ? 1 : 2) - (isCourse ? 1 : 0)];
}

const pointBy = (along: (axis: number) => number): Point => [along(0), along(1)];

/** The cells of a board, or a part of a large one, to draw on by pointer or by key. */
export class BoardGrid extends LitElement {
  static override properties = { set: {}, board: {}, brush: {} };

  declare set: PieceSet;
  declare board: Board;
  declare brush: string;
  /** Is given the board after each stroke or key. */
  declare drawn: (board: Board) => void;

  /** With the stroke that is under way, which the game does not hear of until it ends. */
  #wet?: Board;
  #cursor: Point = [0, 0];
  #corner: Point = [0, 0];
  #span = 0;
  #typed = '';
  #said = '';
  #takesFocus = false;

  readonly #strokes = new Strokes({
    cellAt: ({ clientX, clientY }) => {
      const { x, y, width, height } = this.querySelector('[role=grid]')!.getBoundingClientRect();
      const part = [(clientX - x) / width, (clientY - y) / height];
      return pointBy((axis) => this.#corner[axis] + Math.floor(part[axis] * this.#shown[axis]));
    },
    draw: (cells, erases) => {
      const inView = cells.filter((cell) => `${this.#intoView(cell)}` === `${cell}`);
      this.#draw(inView, erases ? EMPTY : this.brush);
      this.#typed = '';
    },
    lift: (kept) => this.#lift(kept),
  });

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  get #shown(): Point {
    return pointBy((axis) => Math.min(this.#span, sidesOf(this.board)[axis]));
  }

  #intoView(cell: Point): Point {
    const [corner, shown] = [this.#corner, this.#shown];
    return pointBy((axis) => clamp(cell[axis], corner[axis], corner[axis] + shown[axis] - 1));
  }

  #nameOf([x, y]: Point): string {
    return `row ${y + 1}, ${columnName(this.set)} ${x + 1}`;
  }

  #draw(cells: Point[], mark: string): void {
    const { single } = pieceOf(this.set, mark)!;
    for (const [x, y] of cells) {
      if (single) this.#wet = undefined;
      const board = this.#wet ?? this.board;
      if (board[y][x] !== mark) this.#wet = this.set.place(board, [x, y], mark);
      this.#cursor = [x, y];
    }
    this.requestUpdate();
  }

  #lift(kept: boolean): void {
    const board = this.#wet;
    this.#wet = undefined;
    if (board && kept) this.drawn((this.board = board));
    this.#takesFocus = kept;
    this.requestUpdate();
  }

  #put(cells: Point[], mark: string): void {
    this.#draw(cells, mark);
    this.#lift(true);
    const [x, y] = this.#cursor;
    this.#said = `${pieceOf(this.set, mark)!.name} at ${this.#nameOf([x, y])}`;
  }

  #goTo(place: Point, draws: boolean): void {
    const [sides, shown, corner] = [sidesOf(this.board), this.#shown, this.#corner];
    const cell = pointBy((axis) => clamp(place[axis], 0, sides[axis] - 1));
    if (draws) this.#put(line(this.#cursor, cell), this.brush);
    this.#cursor = cell;
    this.#corner = pointBy((axis) => clamp(corner[axis], cell[axis] - shown[axis] + 1, cell[axis]));
    this.#takesFocus = true;
  }

  #press(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (key === 'Shift' || metaKey) return;
    const place = altKey ? undefined : destination(this.set, event, this.#cursor);
    // Some layouts need Alt, or AltGr, which is Ctrl and Alt, to type a #.
    const typed = ctrlKey && !altKey ? undefined : spelled(this.set, this.#typed, key);
    this.#typed = typed ?? '';
    if (place) this.#goTo(place, shiftKey);
    else if (key === ' ' || key === 'Enter') this.#put([this.#cursor], this.brush);
    else if (!typed) return;
    else if (pieceOf(this.set, typed)) this.#put([this.#cursor], typed);
    event.preventDefault();
    this.requestUpdate();
  }

  /** A screen reader moves the focus, and clicks, with no pointer. */
  #visit({ type, detail }: UIEvent, cell: Point): void {
    if (`${cell}` !== `${this.#cursor}` || type === 'blur') this.#typed = '';
    if (type === 'focus') this.#cursor = cell;
    if (type === 'click' && !detail) this.#put([cell], this.brush);
    this.requestUpdate();
  }

  #centreOn(cell: Point): void {
    this.#corner = pointBy((axis) => Math.round(cell[axis] - this.#shown[axis] / 2));
    this.requestUpdate();
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    this.#span ||= firstSpan(this.set);
    // A stroke cannot go on over a board that was swapped under it.
    if (changed.has('board')) this.#wet = undefined;
    const [sides, shown] = [sidesOf(this.board), this.#shown];
    this.#corner = pointBy((axis) => clamp(this.#corner[axis], 0, sides[axis] - shown[axis]));
    this.#cursor = this.#intoView(this.#cursor);
    // Undo can take away the cell that has the focus.
    this.#takesFocus ||= changed.has('board') && !!this.querySelector('[role=gridcell]:focus');
  }

  protected override updated(): void {
    if (this.#takesFocus) this.querySelector<HTMLElement>('[tabindex="0"]')!.focus();
    this.#takesFocus = false;
  }

  #rows(board: Board): unknown {
    const implied = new Map(this.set.implied?.(board).map(([at, piece]) => [`${at}`, piece]));
    const [xs, ys] = [0, 1].map((axis) =>
      indexes(this.#shown[axis]).map((index) => this.#corner[axis] + index),
    );
    const pieceAt = (x: number, y: number, mark = board[y][x]): Piece =>
      (mark === EMPTY ? implied.get(`${x},${y}`) : undefined) ??
      pieceOf(this.set, mark) ?? { mark, name: `Unknown: ${mark}`, look: 'strange', face: '?' };
    const cell = (x: number, y: number): TemplateResult => {
      const piece = pieceAt(x, y);
      const current = x === this.#cursor[0] && y === this.#cursor[1];
      const visit = (event: UIEvent): void => this.#visit(event, [x, y]);
      const unfinished = current && !pieceOf(this.set, this.#typed) && this.#typed;
      return html`<div
        role="gridcell"
        class=${(x + y) % 2 ? 'odd' : nothing}
        tabindex=${current ? 0 : -1}
        aria-colindex=${x + 1}
        aria-label="${piece.name}, ${this.#nameOf([x, y])}"
        data-typed=${unfinished || nothing}
        @focus=${visit}
        @blur=${visit}
        @click=${visit}
      >
        ${drawPiece(piece)}
      </div>`;
    };
    const row = (y: number): TemplateResult =>
      html`<div role="row" aria-rowindex=${y + 1}>${repeat(xs, Number, (x) => cell(x, y))}</div>`;
    return repeat(ys, Number, row);
  }

  #zoomButton(label: string, span?: number): TemplateResult {
    const zoom = (): void => {
      this.#span = span ?? this.#span;
      this.#centreOn(this.#cursor);
    };
    return html`<button type="button" aria-disabled=${!span} @click=${zoom}>${label}</button>`;
  }

  /** Half of what shows, so that a place is not lost from sight. */
  #alongButton(label: string, sign: string, way: number): TemplateResult {
    const [[left, top], [columns]] = [this.#corner, this.#shown];
    const to = clamp(left + way * Math.ceil(columns / 2), 0, sidesOf(this.board)[0] - columns);
    const move = (): void => {
      this.#corner = [to, top];
      this.requestUpdate();
    };
    return html`<button
      type="button"
      aria-label=${label}
      aria-disabled=${to === left}
      @click=${move}
    >
      ${sign}
    </button>`;
  }

  #navigator(board: Board): TemplateResult {
    const [[left, top], [columns, rows]] = [this.#corner, this.#shown];
    const longest = Math.max(columns, rows);
    const isPart = longest < Math.max(...sidesOf(board));
    const closer = SPANS.findLast((span) => span < longest);
    const further = isPart ? SPANS.find((span) => span > longest) : undefined;
    const { isCourse } = this.set;
    const across = `${left + 1}–${left + columns}`;
    const part = isCourse
      ? `Yards ${across} of ${sidesOf(board)[0]}`
      : `Columns ${across}, rows ${top + 1}–${top + rows}`;
    const where = html`<p class="aside">${part}. Drag the map to move.</p>`;
    const goesAlong = isPart && isCourse;
    return html`<div class="navigator">
      ${isPart ? overview(board, this.#corner, this.#shown, (cell) => this.#centreOn(cell), isCourse) : nothing}
      <div class="tools">
        ${goesAlong ? this.#alongButton('Toward the start', '←', -1) : nothing}
        ${this.#zoomButton('Zoom in', closer)} ${this.#zoomButton('Zoom out', further)}
        ${goesAlong ? this.#alongButton('Toward the finish', '→', 1) : nothing}
        ${isPart ? where : nothing}
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const board = this.#wet ?? this.board;
    const [[width, height], [columns, rows]] = [sidesOf(board), this.#shown];
    const strokes = this.#strokes;
    return html`<div class="mat" .style=${`--columns:${columns};--rows:${rows}`}>
        ${this.set.isCourse ? ruler(this.#corner[0], columns, width) : nothing}
        <div
          role="grid"
          aria-label="Board"
          aria-describedby="board-state board-keys"
          aria-colcount=${width}
          aria-rowcount=${height}
          @keydown=${this.#press}
          @pointerdown=${strokes.down}
          @pointermove=${strokes.move}
          @pointerup=${strokes.up}
          @pointercancel=${strokes.cancel}
          @touchmove=${strokes.touchMove}
          @contextmenu=${(event: Event) => event.preventDefault()}
        >
          ${this.#rows(board)}
        </div>
      </div>
      <p class="unseen" role="status">${this.#said}</p>
      ${Math.max(width, height) > SPANS[0] ? this.#navigator(board) : nothing}`;
  }
}

customElements.define('board-grid', BoardGrid);
