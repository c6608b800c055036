import { html, LitElement, type TemplateResult } from 'lit';
import type { Problem } from '../../../components/core/options.js';
import { resolveOptions } from '../../../components/core/resolve.js';
import type { Rules } from '../../../components/core/rules.js';
import type { Options } from '../../../components/core/world.js';
import { inSlices } from '../../../components/page/slices.js';
import type { Texts } from '../draft.js';

/** Checks the rules that have been entered, in slices, and again whenever they change. */
export abstract class Checker<Checked extends Options, Verdict> extends LitElement {
  static override properties = { rules: {}, texts: {} };

  declare rules: Rules;
  /** The rule attributes, as they were typed. */
  declare texts: Texts;
  declare enter: (texts: Texts) => void;

  protected options!: Checked;
  protected obstacle = '';
  protected verdict?: Verdict;
  /** What is being checked, or was. A check of anything else is stale. */
  #subject = '';
  #search?: Generator<void, Verdict>;

  /** What keeps the game from being checked, or nothing. */
  protected abstract findObstacle(isBoardUnusable: boolean): string;

  protected abstract search(): Generator<void, Verdict>;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (!changed.size) return;
    const problems: Problem[] = [];
    this.options = resolveOptions(this.rules, this.texts, problems) as Checked;
    this.obstacle = this.findObstacle(problems.some(({ name }) => name === 'position'));
    const subject = JSON.stringify([this.rules.tag, this.options, this.obstacle]);
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#search = this.verdict = undefined;
    if (!this.obstacle) void this.#check();
  }

  async #check(): Promise<void> {
    const search = (this.#search = this.search());
    const isWanted = (): boolean => this.#search === search && this.isConnected;
    const verdict = await inSlices(search, isWanted);
    if (!isWanted()) return;
    this.verdict = verdict;
    this.requestUpdate();
  }

  /** The pressed button is about to go, so the verdict takes the focus. */
  #take(texts: Texts): void {
    this.querySelector<HTMLElement>('[role=status]')!.focus();
    this.enter(texts);
  }

  protected offer(label: string, texts: Texts): TemplateResult {
    return html`<button type="button" @click=${() => this.#take(texts)}>${label}</button>`;
  }

  /** The `answer` and its `tone` are missing until there is a verdict. */
  protected report(
    { label, task, answer, tone }: { label: string; task: string; answer?: string; tone?: string },
    more: unknown,
  ): TemplateResult {
    return html`<div
      role="group"
      aria-label=${label}
      data-verdict=${tone ?? (this.obstacle ? 'none' : 'pending')}
    >
      <p class="aside">${task}</p>
      <p role="status" tabindex="-1">${this.obstacle || answer || 'Checking…'}</p>
      ${more}
    </div>`;
  }
}
