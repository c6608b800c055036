import { Drawer } from '../storage/drawer.js';
import { mergeScores, openScores, type ScoreLine } from '../storage/scores.js';
import { Controller } from './controller.js';

/** The best scores for one game and set of rules. They live on in memory if nothing can be stored. */
export class Scoreboard extends Controller {
  lines: readonly ScoreLine[] = [];
  #drawer?: Drawer<ScoreLine[]>;
  /** This page has added a line, which it defends against a tab that writes at the same moment. */
  #contributed = false;

  /** The best unassisted score of any game but the current one. */
  get toBeat(): number {
    const { gameId } = this.shell.storage;
    return this.lines.find(({ id, assisted }) => !assisted && id !== gameId)?.score ?? 0;
  }

  get best(): number {
    const { session, viewer } = this.shell;
    const { assisted, phase, game } = viewer.shelved ?? session;
    if (assisted) return this.toBeat;
    const stored = this.lines.find((line) => !line.assisted)?.score ?? 0;
    return Math.max(stored, phase === 'ready' ? 0 : game.world.score);
  }

  hostConnected(): void {
    this.listen(window, 'storage', ({ key }: StorageEvent) => {
      if (key === this.#drawer?.key) this.#merge();
    });
  }

  open(name: string): void {
    const drawer = new Drawer('scores', name, openScores);
    if (drawer.key !== this.#drawer?.key) {
      this.lines = [];
      this.#contributed = false;
    }
    this.#drawer = drawer;
    this.#merge();
  }

  add(line: ScoreLine): void {
    this.lines = [...this.lines, line];
    this.#contributed = true;
    this.#merge();
  }

  #merge(): void {
    const { shell } = this;
    const drawer = shell.settings.save && shell.has('scores') ? this.#drawer : undefined;
    const stored = drawer?.read() ?? [];
    this.lines = mergeScores([...stored, ...this.lines]);
    const differs = JSON.stringify(stored) !== JSON.stringify(this.lines);
    if (this.#contributed && differs) drawer?.write(this.lines);
    shell.redraw();
  }
}
