import { randomName } from '../../cabinet/seed.js';
import { isChallenge, undated } from '../../cabinet/standing.js';
import type { Progress } from '../../cabinet/state.js';
import { resultSoFar } from '../../contracts/earnings.js';
import type { Feature } from '../../contracts/feature.js';
import { encode } from '../../core/recording.js';
import { nameOfRules } from '../../page/storage/names.js';
import { protect } from '../../page/storage/room.js';
import { add, isKnown, merge } from '../../results/book.js';
import type { Result } from '../../results/result.js';
import { Archive, type Change } from './archive.js';
import { isEarlierKey } from './earlier.js';

/** Storage tells only other pages of a change. This tells the other games of this one. */
const neighbours = new EventTarget();

/** Writes down what each game came to. Whatever shows a score, a streak or a prize reads it here. */
export const results: Feature = ({ state, ask, on, host, redraw }) => {
  /** By the name of their rules. They are all that there is if nothing can be stored. */
  const archives = new Map<string, Archive>();

  function archiveOf(name: string): Archive {
    if (!archives.has(name)) archives.set(name, new Archive(name, () => state.settings.save));
    return archives.get(name)!;
  }

  const ofElement = (): Archive => archiveOf(nameOfRules(state));

  /** A shared run has a table of its own, unless its seed and options are the element's. */
  function ofGame(): Archive {
    const { terms } = state.own;
    const isOwnDay = terms.stake === 'rival' && state.day;
    return isOwnDay || terms.stake === 'practice'
      ? ofElement()
      : archiveOf(nameOfRules(undated(terms)));
  }

  /** A game without scores stores only what a prize, its attempts or a leaderboard need. */
  function change(archive: Archive, changed: Change, isPrize = false): void {
    const needed = isPrize || !!state.settings.attempts || !!host.listing;
    const stores = state.settings.save && (needed || state.has('scores'));
    if (!archive.change(changed, stores)) ask.reportNoRoom();
    neighbours.dispatchEvent(new Event('change'));
  }

  function record(cause: Result['cause'], before: Progress['finish']): void {
    const { terms, world, run } = state.own;
    const archive = ofGame();
    const result = { ...resultSoFar(state), cause };
    if (terms.stake === 'practice' || !world.step || isKnown(archive.book, result)) return;
    let { recording } = state.own;
    // Giving up ends the game, so that its recording is one that a leaderboard can take.
    if (recording && cause === 'restart') recording = encode({ ...run, stopped: 'page' });

    function enter(into: Archive, counted: boolean, more?: Partial<Result>): void {
      const id = randomName();
      if (recording) into.recordings.set(id, recording);
      change(into, (book, by) => add(book, { id, ...result, ...more }, counted && { by, before }));
    }

    const apart = isChallenge(terms) && archive !== ofElement();
    enter(archive, !apart);
    if (apart && result.counts) enter(ofElement(), false, { unranked: true });
  }

  const catchUp = (): void => archives.forEach((each) => state.settings.save && each.catchUp());

  function rereadEarlier(): void {
    archives.forEach((archive) => archive.rereadEarlier());
    redraw();
  }

  function hear({ key, newValue }: StorageEvent): void {
    if (!newValue) return;
    if (isEarlierKey(key!)) rereadEarlier();
    if (key !== ofElement().key && key !== ofGame().key) return;
    catchUp();
    redraw();
  }

  on('keep', catchUp);
  on('finished', (before) => record(state.own.world.over ? 'end' : 'win', before));
  on('abandoned', (givenUp) => {
    if (givenUp && !state.own.world.over) record('restart', state.own.finish);
  });
  on('awarded', (names) => {
    const prizes = Object.fromEntries(names.map((name) => [name, Date.now()]));
    change(ofElement(), (book) => merge(book, { prizes }), true);
  });
  on('connected', (signal) => {
    protect(() => [ofElement().key, ofGame().key], signal);
    neighbours.addEventListener('change', redraw, { signal });
    addEventListener('storage', hear, { signal });
    addEventListener('pagehide', catchUp, { signal });
    // A page that was frozen, or kept for the Back button, has missed those events.
    addEventListener('pageshow', ({ persisted }) => persisted && rereadEarlier(), { signal });
  });

  return {
    results() {
      const [own, played] = [ofElement(), ofGame()];
      return {
        book: own.book,
        played: played.book,
        recordingOf: ({ id }) => own.recordingOf(id) ?? played.recordingOf(id) ?? null,
      };
    },
  };
};
