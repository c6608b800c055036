// A small map of a board that does not all show, to move around it by.
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { EMPTY, sidesOf, SOLID, type Board, type Point } from './board.js';

/** One line for each run of such cells, which keeps a full board's path short. */
function pathOf(board: Board, isDrawn: (mark: string) => boolean): string {
  const runsIn = (row: readonly string[], y: number): string[] => {
    const bits = row.map((mark) => +isDrawn(mark)).join('');
    return [...bits.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`);
  };
  return board.flatMap(runsIn).join('');
}

export function overview(
  board: Board,
  [left, top]: Point,
  [columns, rows]: Point,
  centreOn: (cell: Point) => void,
  isStretched = false,
): TemplateResult {
  const [width, height] = sidesOf(board);

  function follow(event: PointerEvent): void {
    const map = event.currentTarget as SVGSVGElement;
    if (event.type === 'pointerdown') map.setPointerCapture(event.pointerId);
    if (!map.hasPointerCapture(event.pointerId)) return;
    const pointer = new DOMPoint(event.clientX, event.clientY);
    const { x, y } = pointer.matrixTransform(map.getScreenCTM()!.inverse());
    centreOn([x, y]);
  }

  const isPiece = (mark: string): boolean => mark !== SOLID && mark !== EMPTY;
  return html`<svg
    class="overview"
    aria-hidden="true"
    viewBox="0 0 ${width} ${height}"
    preserveAspectRatio=${isStretched ? 'none' : 'xMidYMid'}
    @pointerdown=${follow}
    @pointermove=${follow}
  >
    <rect class="ground" width=${width} height=${height} />
    <path class="solids" d=${guard([board], () => pathOf(board, (mark) => mark === SOLID))} />
    <path class="others" d=${guard([board], () => pathOf(board, isPiece))} />
    <rect class="shown" x=${left} y=${top} width=${columns} height=${rows} />
  </svg>`;
}
