import { MOST_LEVELS, type Work } from '../../components/catalogue/design.js';
import { LEADERBOARD_NAMES } from '../../components/catalogue/leaderboard.js';
import type { Draft, Texts } from './draft.js';
import { fieldsOf } from './fields.js';
import { Level } from './level.js';
import { filledIn, levelsIn, numberedTexts, ownIn, sharedIn, where } from './pack-texts.js';

/** Levels that were taken out together, each with the place that it had. */
type Removal = [index: number, level: Level][];

/** What is being made: one game, or a pack of levels of which one is being edited. */
export class Project {
  unlocked = false;
  done = '';
  #levels = [new Level()];
  #selected = this.#levels[0];
  /** What holds for all levels, even where only some games have the field. */
  #shared: Texts = {};
  #isPack = false;
  #removals: Removal[] = [];

  get isPack(): boolean {
    return this.#isPack;
  }

  get drafts(): Draft[] {
    return this.#levels.map(({ draft }) => draft);
  }

  /** The one that the fields edit. */
  get draft(): Draft {
    return this.#selected.draft;
  }

  get index(): number {
    return this.#levels.indexOf(this.#selected);
  }

  get isFull(): boolean {
    return this.#levels.length >= MOST_LEVELS;
  }

  get canUndo(): boolean {
    const latest = this.#removals.at(-1);
    return !!latest && latest.length + this.#levels.length <= MOST_LEVELS;
  }

  get work(): Work {
    if (!this.isPack) return this.draft.design;
    const levels = this.drafts.map(({ design }) => design);
    return { levels, unlocked: this.unlocked, done: this.done.trim() };
  }

  /** All that `load` needs. */
  get texts(): Texts {
    const textsOf = ({ game, texts }: Draft): Texts => ({ game: game.tag, ...texts });
    if (!this.isPack) return textsOf(this.draft);
    return filledIn({
      game: this.draft.game.tag,
      ...this.#shared,
      ...numberedTexts(this.drafts.map(textsOf)),
      level: `${this.index + 1}`,
      unlocked: this.unlocked ? 'on' : '',
      done: this.done,
    });
  }

  load(texts: Texts): void {
    const levels = levelsIn(texts).slice(0, MOST_LEVELS);
    this.#removals = [];
    this.#isPack = !!levels[0];
    this.#shared = sharedIn(texts);
    this.unlocked = texts.unlocked === 'on';
    this.done = texts.done ?? '';
    if (levels[0]) {
      this.#levels = levels.map((own) => this.#levelOf(own.game, own));
      this.select(Number(texts.level) - 1);
    } else {
      this.#levels = [this.#selected];
      this.#selected.turnTo(texts.game);
      this.draft.enter(texts, true);
    }
  }

  enter(texts: Texts): void {
    this.draft.enter(texts);
    const shared = sharedIn(texts);
    if (this.isPack && Object.keys(shared)[0]) this.#share({ ...this.#shared, ...shared });
  }

  /** In a pack, `afresh` clears only what is the level's own. */
  turnTo(tag: string, texts: Texts, afresh: boolean): void {
    // The files and the server are in the same place whatever the game.
    const names = ['address', 'loader', ...(afresh ? [] : LEADERBOARD_NAMES)];
    const kept = Object.fromEntries(names.map((name) => [name, this.draft.text(name)]));
    this.#selected.turnTo(tag);
    this.draft.enter({ ...kept, ...texts }, afresh);
    if (this.isPack) this.#share({ ...this.#shared, ...filledIn(sharedIn(texts)) });
  }

  /** The present game becomes level 1. */
  beginPack(): void {
    const fields = fieldsOf(this.draft.game);
    // What an earlier pack had for other games, which this one could not have changed.
    const others = where(this.#shared, (name) => name !== 'lang' && !fields.has(name));
    this.#isPack = true;
    this.#share({ ...others, ...sharedIn(this.draft.texts) });
  }

  /** Keeps the selected level as the one game. */
  endPack(): void {
    const others = [...this.#levels.entries()].filter(([, level]) => level !== this.#selected);
    if (others[0]) this.#removals.push(others);
    this.#levels = [this.#selected];
    this.#isPack = false;
    this.draft.dress(this.draft.preview);
  }

  select(index: number): void {
    this.#selected = this.#levels[index] ?? this.#levels[0];
  }

  /** Puts a copy of the selected level after it. */
  add(): void {
    const { index, draft } = this;
    this.#selected = this.#levelOf(draft.game.tag, draft.texts);
    this.#levels.splice(index + 1, 0, this.#selected);
  }

  move(places: number): void {
    const { index } = this;
    this.#levels = this.#levels.toSpliced(index, 1).toSpliced(index + places, 0, this.#selected);
  }

  remove(): void {
    const { index } = this;
    this.#removals.push([[index, this.#selected]]);
    this.#levels.splice(index, 1);
    this.select(Math.min(index, this.#levels.length - 1));
  }

  /** Puts back what was last removed, and loses nothing that was entered since. */
  undoRemoval(): void {
    const removal = this.#removals.pop()!;
    for (const [index, level] of removal) this.#levels.splice(index, 0, level);
    if (!this.isPack) return this.beginPack();
    this.#selected = removal[0][1];
    this.#share(this.#shared);
  }

  #levelOf(tag: string, texts: Texts): Level {
    const level = new Level(tag);
    level.draft.enter({ ...ownIn(texts), ...this.#shared });
    return level;
  }

  #share(shared: Texts): void {
    this.#shared = shared;
    for (const draft of this.drafts) draft.enter({ ...ownIn(draft.texts), ...shared }, true);
  }
}
