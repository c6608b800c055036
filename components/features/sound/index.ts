import type { Context, Feature } from '../../contracts/feature.js';
import type { Fact, World } from '../../core/world.js';
import { playNotes, type Note } from '../../page/synthesiser.js';
import { soundFiles } from './files.js';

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
export const notesOf = (
  { presentation, stage }: Context,
  facts: readonly Fact[],
  world: World,
): Note[] =>
  [...new Map(facts.map((fact) => [fact.type, fact])).values()].flatMap(
    (fact) => presentation.sound?.(fact, world, stage) ?? JINGLES[fact.type] ?? [],
  );

/** Plays a game's sounds for its facts, unless it is muted. */
export const sound: Feature = (context) => {
  const { state, on, host, presentation, redraw } = context;
  const files = soundFiles(context);
  let audible = false;
  let step = 0;
  let score = 0;

  const isOn = (): boolean => audible && state.has('sound');
  const follow = (): void => files.follow(isOn() && host.isConnected);

  function toggle(): void {
    audible = !audible;
    // It confirms the switch, and opens the audio inside a gesture, as Safari demands.
    if (audible) playNotes(SWITCH);
    follow();
    redraw();
  }

  /** The page's own sound for what happened, if it has one. */
  function ownSound(types: string[], rose: boolean): HTMLAudioElement | undefined {
    if (types.includes('won')) return files.player('sound-win');
    if (types.includes('lost')) return files.player('sound-lose');
    const scored = presentation.scoring?.some((type) => types.includes(type)) ?? rose;
    return scored ? files.player('sound-score') : undefined;
  }

  function react(facts?: readonly Fact[]): void {
    const { world } = state.shown;
    const [stepped, rose] = [world.step !== step, world.score > score];
    ({ step, score } = world);
    follow();
    if (!facts || !isOn()) return;
    // The end of a game that has beaten a shared run is a win.
    const heard = facts.map((fact) =>
      fact.type === 'lost' && state.ahead ? { type: 'won' } : fact,
    );
    const own =
      heard[0] &&
      ownSound(
        heard.map(({ type }) => type),
        rose,
      );
    const notes = own ? [] : notesOf(context, heard, world);
    if (own)
      Object.assign(own, { currentTime: 0 })
        .play()
        .catch(() => {});
    if (stepped && !world.over && !files.player('music'))
      notes.push(...(presentation.tune?.(step) ?? []));
    if (notes.length) playNotes(notes);
  }

  on('configured', (before) => {
    if (state.settings.sound !== before?.settings.sound) audible = state.settings.sound;
  });
  on('urged', () => isOn() && playNotes(TICK));
  on('changed', react);
  on('drawn', follow);
  on('removed', follow);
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
