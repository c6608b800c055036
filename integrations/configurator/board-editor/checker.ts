import { html, LitElement, nothing, type TemplateResult } from 'lit';
import type { Direction } from '../../../components/core/directions.js';
import type { Problem } from '../../../components/core/options.js';
import { resolveOptions } from '../../../components/core/resolve.js';
import type { Rules } from '../../../components/core/rules.js';
import { inSlices } from '../../../components/page/slices.js';
import type { TileOptions } from '../../../components/tiles/rules/world.js';
import type { Texts } from '../draft.js';
import { solve, type Verdict } from './solver.js';

const ARROWS = { up: '↑', right: '→', down: '↓', left: '←' };
const VERDICTS = { impossible: 'Cannot be won', 'too large': 'Too large to check' };

const counted = (moves: number): string => `${moves} move${moves === 1 ? '' : 's'}`;

/** What leaves the game to chance, or otherwise keeps it from being checked. */
function obstacleTo({ seed, spawn, position }: TileOptions, problems: Problem[]): string {
  if (problems.some(({ name }) => name === 'position')) return 'A check needs a usable board.';
  if ((seed !== 'random' && seed !== 'daily') || (position && !spawn)) return '';
  return `A check needs a fixed seed, or a drawn board${spawn ? ' with no new tiles' : ''}.`;
}

function taskOf({ goal, 'goal-score': score, moves, time }: TileOptions): string {
  const aim = score ? `Score ${score}` : `Make the ${goal} tile`;
  return `${aim}${moves ? ` within ${counted(moves)}` : ''}${time ? ', leaving time aside' : ''}`;
}

/** Says whether a tile puzzle can be won, and how. */
export class PuzzleChecker extends LitElement {
  static override properties = { rules: {}, texts: {} };

  declare rules: Rules;
  /** The rule attributes, as they were typed. */
  declare texts: Texts;
  declare enter: (texts: Texts) => void;

  #options!: TileOptions;
  #obstacle = '';
  /** What is being checked, or was. A check of anything else is stale. */
  #subject = '';
  #search?: Generator<void, Verdict>;
  #verdict?: Verdict;
  #showsMoves = false;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(): void {
    const problems: Problem[] = [];
    this.#options = resolveOptions(this.rules, this.texts, problems) as TileOptions;
    this.#obstacle = obstacleTo(this.#options, problems);
    const subject = JSON.stringify([this.rules.tag, this.#options, this.#obstacle]);
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#search = this.#verdict = undefined;
    if (!this.#obstacle) void this.#check();
  }

  async #check(): Promise<void> {
    const search = (this.#search = solve(this.rules, this.#options));
    const isWanted = (): boolean => this.#search === search && this.isConnected;
    const verdict = await inSlices(search, isWanted);
    if (!isWanted()) return;
    this.#verdict = verdict;
    this.requestUpdate();
  }

  #toggleMoves(): void {
    this.#showsMoves = !this.#showsMoves;
    this.requestUpdate();
  }

  /** The pressed button is about to go, so the verdict takes the focus. */
  #take(texts: Texts): void {
    this.querySelector<HTMLElement>('[role=status]')!.focus();
    this.enter(texts);
  }

  #offer(label: string, texts: Texts): TemplateResult {
    return html`<button type="button" @click=${() => this.#take(texts)}>${label}</button>`;
  }

  #solution(moves: readonly Direction[]): TemplateResult {
    const item = (move: Direction): TemplateResult =>
      html`<li><b aria-hidden="true">${ARROWS[move]}</b> ${move}</li>`;
    const limit = `Set the limit to ${counted(moves.length)}`;
    return html`<p class="links">
        <button type="button" aria-expanded=${this.#showsMoves} @click=${this.#toggleMoves}>
          ${this.#showsMoves ? 'Hide' : 'Show'} the solution
        </button>
        ${this.#options.moves === moves.length ? nothing : this.#offer(limit, { moves: `${moves.length}` })}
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
    const [verdict, obstacle, options] = [this.#verdict, this.#obstacle, this.#options];
    const wins = typeof verdict === 'object';
    const answer = wins ? `Can be won in ${counted(verdict.length)}` : verdict && VERDICTS[verdict];
    const stopSpawning = html`<p class="links">
      ${this.#offer('Turn new tiles off', { spawn: 'off' })}
    </p>`;
    const tip = html`<p class="aside">A move limit or a lower goal leaves less to search.</p>`;
    return html`<div
      role="group"
      aria-label="Puzzle check"
      data-verdict=${wins ? 'won' : (verdict ?? (obstacle ? 'none' : 'pending'))}
    >
      <p class="aside">${obstacle ? 'Can it be won?' : taskOf(options)}</p>
      <p role="status" tabindex="-1">${obstacle || answer || 'Checking…'}</p>
      ${obstacle && options.position && options.spawn ? stopSpawning : nothing}
      ${verdict === 'too large' ? tip : nothing} ${wins ? this.#solution(verdict) : nothing}
    </div>`;
  }
}

customElements.define('puzzle-checker', PuzzleChecker);
