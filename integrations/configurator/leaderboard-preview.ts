import { html, nothing, type TemplateResult } from 'lit';
import '../../components/leaderboard/index.js';
import { leaderboardStyle } from '../../components/catalogue/box-styles.js';
import { leaderboardOf, type Work } from '../../components/catalogue/design.js';
import { standIn } from './stand-in.js';

/** The real `<arcade-leaderboard>`, with sample names until the author asks for the server's. */
export class LeaderboardPreview {
  readonly #element = document.createElement('arcade-leaderboard');
  readonly #redraw: () => void;
  /** The one address that the author has asked to have read. */
  #asked?: string;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  #ask(server?: string): void {
    this.#asked = server;
    this.#redraw();
  }

  show(work: Work): TemplateResult | typeof nothing {
    const leaderboard = leaderboardOf(work);
    const server = leaderboard?.leaderboard;
    if (server !== this.#asked) this.#asked = undefined;
    if (!leaderboard) return nothing;
    const asked = this.#asked;
    const element = Object.assign(this.#element, {
      src: standIn(asked),
      board: leaderboard['leaderboard-board'],
      period: leaderboard['leaderboard-period'],
      limit: leaderboard['leaderboard-limit'],
    });
    element.style.cssText = leaderboardStyle(work);
    // The game before it may be another by now.
    element.requestUpdate();
    const about = asked
      ? html`This list is read from <b>${asked}</b>, which answers only if it also has
          <code>--origin ${location.origin}</code>.`
      : 'These names are a sample.';
    const button = html`<p class="links">
      <button type="button" @click=${() => this.#ask(asked ? undefined : server)}>
        ${asked ? 'Back to the sample' : 'Show the real list'}
      </button>
    </p>`;
    // A path is on the author's site, which this page does not know.
    return html`${element}
      <p class="aside" role="status">${about} Games played here are never entered.</p>
      ${server!.startsWith('/') ? nothing : button}`;
  }
}
