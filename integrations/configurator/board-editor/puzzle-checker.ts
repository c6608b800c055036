import { html, nothing, type TemplateResult } from 'lit';
import type { Direction } from '../../../components/core/directions.js';
import type { TileOptions } from '../../../components/tiles/rules/world.js';
import { Checker } from './checker.js';
import { counted } from './counted.js';
import { isLeftToChance, solve, type Verdict } from './solver.js';

const ARROWS = { up: '↑', right: '→', down: '↓', left: '←' };
const VERDICTS = { impossible: 'Cannot be won', 'too large': 'Too large to check' };

function taskOf({ goal, 'goal-score': score, moves, time }: TileOptions): string {
  const aim = score ? `Score ${score}` : `Make the ${goal} tile`;
  return `${aim}${moves ? ` within ${counted(moves, 'move')}` : ''}${time ? ', leaving time aside' : ''}`;
}

/** Says whether a tile puzzle can be won, and how. */
export class PuzzleChecker extends Checker<TileOptions, Verdict> {
  #showsMoves = false;

  /** A game that is left to chance cannot be checked. */
  protected override findObstacle(isBoardUnusable: boolean): string {
    if (isBoardUnusable) return 'A check needs a usable board.';
    if (!isLeftToChance(this.options)) return '';
    return `A check needs a fixed seed, or a drawn board${this.options.spawn ? ' with no new tiles' : ''}.`;
  }

  protected override search(): Generator<void, Verdict> {
    return solve(this.rules, this.options);
  }

  #toggleMoves(): void {
    this.#showsMoves = !this.#showsMoves;
    this.requestUpdate();
  }

  #solution(moves: readonly Direction[]): TemplateResult {
    const item = (move: Direction): TemplateResult =>
      html`<li><b aria-hidden="true">${ARROWS[move]}</b> ${move}</li>`;
    const limit = `Set the limit to ${counted(moves.length, 'move')}`;
    return html`<p class="links">
        <button type="button" aria-expanded=${this.#showsMoves} @click=${this.#toggleMoves}>
          ${this.#showsMoves ? 'Hide' : 'Show'} the solution
        </button>
        ${this.options.moves === moves.length ? nothing : this.offer(limit, { moves: `${moves.length}` })}
      </p>
      ${
        this.#showsMoves
          ? html`<ol aria-label="Solution">
              ${moves.map(item)}
            </ol>`
          : nothing
      }`;
  }

  protected override render(): TemplateResult {
    const { verdict, obstacle, options } = this;
    const wins = typeof verdict === 'object';
    const answer = wins
      ? `Can be won in ${counted(verdict.length, 'move')}`
      : verdict && VERDICTS[verdict];
    const stopSpawning = html`<p class="links">
      ${this.offer('Turn new tiles off', { spawn: 'off' })}
    </p>`;
    const tip = html`<p class="aside">A move limit or a lower goal leaves less to search.</p>`;
    const task = obstacle ? 'Can it be won?' : taskOf(options);
    return this.report({ label: 'Puzzle check', task, answer, tone: wins ? 'won' : verdict }, [
      obstacle && options.position && options.spawn ? stopSpawning : nothing,
      verdict === 'too large' ? tip : nothing,
      wins ? this.#solution(verdict) : nothing,
    ]);
  }
}

customElements.define('puzzle-checker', PuzzleChecker);
