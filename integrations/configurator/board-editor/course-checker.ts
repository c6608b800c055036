import { html, nothing, type TemplateResult } from 'lit';
import type { RunnerOptions } from '../../../components/south-park-run/rules/world.js';
import { Checker } from './checker.js';
import {
  describeTrial,
  judgeTrial,
  mostPoints,
  points,
  trialRun,
  type Trial,
} from './trial-run.js';

/** Says how the bot fares on a drawn course. */
export class CourseChecker extends Checker<RunnerOptions, Trial> {
  declare watch: (recording: string) => void;

  /** The yards that the bot has run, since a long course takes a while. */
  #reached = 0;

  protected override findObstacle(isBoardUnusable: boolean): string {
    if (isBoardUnusable) return 'A check needs a usable course.';
    return this.options.position
      ? ''
      : 'Draw a course in the board editor, and the bot will try it.';
  }

  protected override search(): Generator<void, Trial> {
    return trialRun(this.options, (yards) => {
      if (yards === this.#reached) return;
      this.#reached = yards;
      this.requestUpdate();
    });
  }

  #offers({ ending, score, recording }: Trial): TemplateResult {
    const watchButton = html`<button type="button" @click=${() => this.watch(recording!)}>
      Watch the bot's run
    </button>`;
    const isNewGoal = ending === 'finish' && score !== this.options['goal-score'];
    return html`<p class="links">
      ${recording ? watchButton : nothing}
      ${isNewGoal ? this.offer(`Set the goal to ${points(score)}`, { 'goal-score': `${score}` }) : nothing}
    </p>`;
  }

  protected override render(): TemplateResult {
    const { options, verdict: trial } = this;
    const goal = options['goal-score'] ?? 0;
    const asked = {
      label: 'Course check',
      task: goal && !this.obstacle ? `Finish with ${points(goal)}` : 'Can it be finished?',
    };
    const progress = html`<progress
      aria-label="Yards run"
      max=${options.size}
      value=${this.#reached}
    ></progress>`;
    if (!trial) return this.report(asked, this.obstacle ? nothing : progress);
    const [told, most] = [describeTrial(trial, options), mostPoints(options)];
    const tone = judgeTrial(trial, options);
    const [answer, aside] = {
      impossible: [`Cannot be won: this course gives ${points(most)} at most`, `${told}.`],
      won: [told],
      unsure: [told, 'A person may do better than the bot, so try it yourself.'],
    }[tone];
    return this.report({ ...asked, tone, answer }, [
      aside ? html`<p class="aside">${aside}</p>` : nothing,
      this.#offers(trial),
    ]);
  }
}

customElements.define('course-checker', CourseChecker);
