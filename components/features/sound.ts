import type { Feature } from '../contracts/feature.js';
import type { Presentation } from '../contracts/presentation.js';
import type { Fact, World } from '../core/world.js';
import { playNotes, type Note } from '../page/synthesiser.js';

const SPEAKER = 'M4 9.5h3.5L12 5.5v13l-4.5-4H4z';
const WAVES = 'M15.5 9.5q1.5 2.5 0 5M18.5 7q3.5 5 0 10';
const CROSS = 'M16 9.5l5 5M21 9.5l-5 5';

const arpeggio = (gap: number, ...pitches: number[]): Note[] =>
  pitches.map((hertz, index) => [hertz, gap * 3, 0.15 + index * gap, hertz, 'triangle', 0.9]);

export const JINGLES: Record<string, Note[]> = {
  won: arpeggio(0.09, 523, 659, 784, 1047, 1319),
  lost: arpeggio(0.16, 392, 330, 262, 196),
};

export const TICK: Note[] = [[1320, 0.09, 0, 1100, 'sine', 1.4]];
export const SWITCH: Note[] = [[660, 0.16, 0, 660, 'sine', 1.4]];

/** One sound for each kind of fact, or four of a kind in a move would be four times as loud. */
export const notesOf = (presentation: Presentation, facts: readonly Fact[], world: World): Note[] =>
  [...new Map(facts.map((fact) => [fact.type, fact])).values()].flatMap(
    (fact) => presentation.sound?.(fact, world) ?? JINGLES[fact.type] ?? [],
  );

/** Plays a game's sounds for its facts, unless it is muted. */
export const sound: Feature = ({ state, on, presentation, redraw }) => {
  let audible = false;
  let step = 0;

  function toggle(): void {
    audible = !audible;
    // It confirms the switch, and opens the audio inside a gesture, as Safari demands.
    if (audible) playNotes(SWITCH);
    redraw();
  }

  function react(facts: readonly Fact[]): void {
    const { world } = state.shown;
    const stepped = world.step !== step;
    step = world.step;
    if (!audible || !state.has('sound')) return;
    // The end of a game that has beaten a shared run is a win.
    const heard = facts.map((fact) =>
      fact.type === 'lost' && state.ahead ? { type: 'won' } : fact,
    );
    const notes = notesOf(presentation, heard, world);
    if (stepped && !world.over) notes.push(...(presentation.tune?.(world.step) ?? []));
    if (notes.length) playNotes(notes);
  }

  on('configured', (before) => {
    if (state.settings.sound !== before?.settings.sound) audible = state.settings.sound;
  });
  on('urged', () => audible && state.has('sound') && playNotes(TICK));
  on('changed', (facts) => facts && react(facts));
  return {
    commands: () =>
      state.has('sound') && {
        name: 'sound',
        keys: ['M'],
        icon: SPEAKER + (audible ? WAVES : CROSS),
        on: audible,
        place: 'menu',
        press: toggle,
      },
  };
};
