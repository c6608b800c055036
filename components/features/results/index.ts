import { dayNumber, today } from '../../cabinet/calendar.js';
import { randomName } from '../../cabinet/seed.js';
import { isChallenge, isSideGame, undated } from '../../cabinet/standing.js';
import type { Progress } from '../../cabinet/state.js';
import { resultSoFar } from '../../contracts/earnings.js';
import type { Feature } from '../../contracts/feature.js';
import { checksum } from '../../core/hash.js';
import { encode } from '../../core/recording.js';
import { addressOf } from '../../page/address.js';
import { nameOfRules } from '../../page/storage/names.js';
import { protect } from '../../page/storage/room.js';
import { add, isKnown, merge, type Book } from '../../results/book.js';
import { seasonOf } from '../../results/days.js';
import type { Result } from '../../results/result.js';
import { Archive, type Change } from './archive.js';
import { isEarlierKey } from './earlier.js';
import { moving } from './moving.js';

/** An iframe's address may hold a whole pack, which is too much for each result. */
const LONGEST_PAGE = 200;

/** Storage tells only other pages of a change. This tells the other games of this one. */
const neighbours = new EventTarget();

/** Writes down what each game came to. Whatever shows a score, a streak or a prize reads it here. */
export const results: Feature = (context) => {
  const { state, ask, on, host, redraw } = context;
  /** By the name of their rules. They are all that there is if nothing can be stored. */
  const archives = new Map<string, Archive>();

  function archiveOf(name: string): Archive {
    if (!archives.has(name)) archives.set(name, new Archive(name, () => state.settings.save));
    return archives.get(name)!;
  }

  const ofElement = (): Archive => archiveOf(nameOfRules(state));

  function ofSeries(): Archive | undefined {
    const name = state.settings.series || host.season?.series;
    return name ? archiveOf(`series:${checksum(name.toLowerCase())}`) : undefined;
  }

  /** What the element's rules came to before they joined a series stays in view. */
  function wholeRecord(): Book {
    const [{ book }, series] = [ofElement(), ofSeries()];
    if (!series) return book;
    const puzzles = host.season?.dates.map(dayNumber) ?? [];
    const days = seasonOf(puzzles, dayNumber(today(state.settings.timezone)));
    return merge(merge(book, series.book), { days });
  }

  /** A shared run has a table of its own, unless its seed and options are the element's. */
  function ofGame(): Archive {
    const { terms } = state.own;
    const isOwnDay = isSideGame(terms) && state.day;
    return isOwnDay || terms.stake === 'practice'
      ? ofElement()
      : archiveOf(nameOfRules(undated(terms)));
  }

  /** A game without scores stores only what a prize, its attempts, a series or a leaderboard need. */
  function change(archive: Archive, changed: Change, isPrize = false): void {
    const needed = isPrize || !!(state.settings.attempts || host.listing || ofSeries());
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

    /** In a series, the totals are the series'. */
    function enter(into: Archive, counted: boolean, more?: Partial<Result>): void {
      const entry = { id: randomName(), ...result, ...more };
      const series = into === ofElement() && ofSeries();
      if (recording) into.recordings.set(entry.id, recording);
      change(into, (book, by) => add(book, entry, counted && !series && { by, before }));
      if (!series) return;
      const { pathname, search } = addressOf(host);
      const { days } = wholeRecord();
      const listed = {
        ...entry,
        day: entry.day ?? today(state.settings.timezone),
        rules: nameOfRules(state),
        page: search.length < LONGEST_PAGE ? pathname + search : undefined,
      };
      change(series, (book, by) => add(merge(book, { days }), listed, counted && { by, before }));
    }

    const apart = isChallenge(terms) && archive !== ofElement();
    enter(archive, !apart);
    if (apart && result.counts) enter(ofElement(), false, { unranked: true });
  }

  const keys = (): (string | undefined)[] => [ofElement().key, ofGame().key, ofSeries()?.key];

  const catchUp = (): void => archives.forEach((each) => state.settings.save && each.catchUp());

  function rereadEarlier(): void {
    archives.forEach((archive) => archive.rereadEarlier());
    redraw();
  }

  function hear({ key, newValue }: StorageEvent): void {
    if (!newValue) return;
    if (isEarlierKey(key!)) rereadEarlier();
    if (!keys().includes(key!)) return;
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
    protect(keys, signal);
    neighbours.addEventListener('change', redraw, { signal });
    addEventListener('storage', hear, { signal });
    addEventListener('pagehide', catchUp, { signal });
    // A page that was frozen, or kept for the Back button, has missed those events.
    addEventListener('pageshow', ({ persisted }) => persisted && rereadEarlier(), { signal });
  });

  return {
    ...moving(context),
    results() {
      const [own, played] = [ofElement(), ofGame()];
      return {
        book: own.book,
        played: played.book,
        get record() {
          return wholeRecord();
        },
        recordingOf: ({ id }) => own.recordingOf(id) ?? played.recordingOf(id) ?? null,
      };
    },
  };
};
