import type { Rules } from '../core/rules.js';
import * as attempts from './requests/attempts.js';
import * as attention from './requests/attention.js';
import * as bot from './requests/bot.js';
import { configure, noteFiles } from './requests/configure.js';
import * as count from './requests/count.js';
import * as deal from './requests/deal.js';
import * as games from './requests/games.js';
import * as play from './requests/play.js';
import * as sheets from './requests/sheets.js';
import * as steering from './requests/steering.js';
import * as time from './requests/time.js';
import * as watch from './requests/watch.js';
import type { CabinetState } from './state.js';
import { Store, type Housing } from './store.js';

/** Everything that a cabinet can be asked. Each is described where it is defined. */
const REQUESTS = {
  configure,
  noteFiles,

  deal: deal.deal,
  restore: deal.restore,
  go: games.go,
  proceed: count.proceed,
  countDown: count.countDown,
  restart: games.restart,
  startAfresh: games.startAfresh,
  takeChallenge: games.takeChallenge,
  playDay: games.playDay,
  leave: games.leave,
  end: games.end,
  fork: deal.fork,
  keep: (store: Store) => store.keep(),

  noteAttempts: attempts.noteAttempts,
  withdraw: attempts.withdraw,
  practise: attempts.practise,

  play: play.play,
  playRemotely: play.playRemotely,
  steer: steering.steer,
  hold: play.hold,
  release: play.release,
  pause: play.pause,
  undo: play.undo,
  takeOver: play.takeOver,

  think: bot.think,
  hint: bot.hint,
  handOver: bot.handOver,
  playAsBot: bot.playAsBot,

  watch: watch.watch,
  seek: watch.seek,
  setRate: watch.setRate,

  beat: time.beat,
  spend: time.spend,
  addPlayTime: time.addPlayTime,
  reportChange: time.reportChange,

  openSheet: sheets.openSheet,
  closeSheet: sheets.closeSheet,

  engage: attention.engage,
  blur: attention.blur,
  lookAway: attention.lookAway,
  interrupt: attention.interrupt,
  setVisible: attention.setVisible,
  setFar: attention.setFar,
  noteTouchScreen: attention.noteTouchScreen,
  noteGamepads: attention.noteGamepads,
  setFullScreen: attention.setFullScreen,
  setSurroundings: attention.setSurroundings,

  // These change nothing here. They are passed on, so that no feature has to know another.
  showFrame: (store: Store, progress: number) => store.notify('frame', progress),
  drag: (store: Store, x: number, y: number) => store.notify('dragged', x, y),
  reportNoRoom: (store: Store) => store.notify('noRoom'),
  award: (store: Store, names: string[]) => store.notify('awarded', names),
  share: (store: Store, id: string) => store.notify('sharing', id),
  urge: (store: Store) => store.notify('urged'),
  announce: (store: Store, text: string) => store.notify('announced', text),
};

type Bound<Request> = Request extends (store: Store, ...given: infer Given) => infer Answer
  ? (...given: Given) => Answer
  : never;

export type Requests = { readonly [Name in keyof typeof REQUESTS]: Bound<(typeof REQUESTS)[Name]> };

/** The one owner of an element's state. It has no game until it is first asked to `configure`. */
export interface Cabinet {
  readonly state: CabinetState;
  readonly ask: Requests;
}

export function createCabinet(rules: Rules, housing: Housing): Cabinet {
  const store = new Store(rules, housing);
  const bound = Object.entries<(store: Store, ...given: never[]) => unknown>(REQUESTS).map(
    ([name, request]) => [name, request.bind(null, store)],
  );
  return { state: store, ask: Object.fromEntries(bound) };
}
