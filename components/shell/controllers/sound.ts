import type { Fact } from '../../core/world.js';
import type { Note } from '../presentation.js';
import { playNotes } from '../synthesiser.js';
import { Controller } from './controller.js';

const arpeggio = (gap: number, ...pitches: number[]): Note[] =>
  pitches.map((hertz, index) => [hertz, gap * 3, 0.15 + index * gap]);

const JINGLES: Record<string, Note[]> = {
  won: arpeggio(0.09, 523, 659, 784, 1047, 1319),
  lost: arpeggio(0.16, 392, 330, 262, 196),
};

/** Plays a game's sounds for its facts, unless it is muted. */
export class Sound extends Controller {
  on = false;
  #step = 0;

  toggle(): void {
    this.on = !this.on;
    // It confirms the switch, and opens the audio inside a gesture, as Safari demands.
    if (this.on) playNotes([[660, 0.12]]);
    this.shell.redraw();
  }

  react(facts: readonly Fact[]): void {
    const { presentation, session } = this.shell;
    const { world } = session.game;
    const stepped = world.step !== this.#step;
    this.#step = world.step;
    if (!this.on || !this.shell.has('sound')) return;
    // One sound for each kind of fact, or four merges in a move would be four times as loud.
    const kinds = new Map(facts.map((fact) => [fact.type, fact]));
    const notes = [...kinds.values()].flatMap(
      (fact) => presentation.sound?.(fact, world) ?? JINGLES[fact.type] ?? [],
    );
    if (stepped && !world.over) notes.push(...(presentation.tune?.(world.step) ?? []));
    if (notes.length) playNotes(notes);
  }
}
