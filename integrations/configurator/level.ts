import { games, gameNamed } from '../../components/catalogue/games.js';
import { Draft } from './draft.js';

/** The one game that is being made, or a level of a pack. */
export class Level {
  /** Each game keeps what was entered for it while another is chosen. */
  readonly #drafts = new Map<string, Draft>();
  draft!: Draft;

  constructor(tag?: string) {
    this.turnTo(tag);
  }

  /** An unknown tag gives the first game. */
  turnTo(tag?: string): void {
    const game = gameNamed(tag) ?? games[0];
    this.draft = this.#drafts.get(game.tag) ?? new Draft(game);
    this.#drafts.set(game.tag, this.draft);
  }
}
