// A browser in Node. Each page load runs its own copy of the code, over one storage and one clock.
import { setMaxListeners } from 'node:events';
import { compileFunction } from 'node:vm';
import { build } from 'vite';
import { checksum } from '../../components/core/hash.js';
import { below, seedRandom } from '../../components/core/random.js';
import { fromRoot, root } from '../../scripts/project.js';

const [{ output }] = await build({
  root,
  configFile: false,
  logLevel: 'warn',
  build: {
    write: false,
    minify: false,
    lib: { entry: fromRoot('test/tabs/page-script.js'), formats: ['cjs'] },
    rolldownOptions: { external: 'lit' },
  },
});

const lit = await import('lit');
const GLOBALS =
  'localStorage location addEventListener setTimeout clearTimeout Date random fetch document';
const runScript = compileFunction(output[0].code.replaceAll('Math.random()', 'random()'), [
  'exports',
  'require',
  ...GLOBALS.split(' '),
]);

// Browsers have no such limit.
setMaxListeners(0);

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** The data in an entry. */
export const dataOf = (text) => JSON.parse(text.replace(/^([^.]*\.){3}/, ''));

export class Browser {
  now = Date.parse('2027-03-04T12:00Z');
  /** How far the pages' clock is ahead of that. */
  skew = 0;
  /** In characters, keys included. */
  quota = 5_000_000;
  used = 0;
  tabs = new Set();
  /** Called with each change to storage, after it is made. */
  onWrite = () => {};
  #random;

  constructor(seed = 'browser') {
    this.#random = seedRandom(seed);
    const write = (key, text) => this.#write(key, text);
    // As in a browser, the entries are the object's own keys.
    this.storage = Object.create({
      getItem: (key) => this.storage[key] ?? null,
      setItem: write,
      removeItem: (key) => write(key, null),
    });
  }

  keys = (kind) =>
    Object.keys(this.storage).filter((key) => key.startsWith(`arcade-elements:${kind}:`));

  /** The stored results of the only rules that have any. */
  get book() {
    const [key] = this.keys('player:results');
    return key && dataOf(this.storage[key]);
  }

  /** Stores an entry as a script would. */
  put(name, data) {
    const body = `${this.now}.${JSON.stringify(data)}`;
    this.storage.setItem(`arcade-elements:${name}`, `1.${checksum(body)}.${body}`);
  }

  below = (bound) => below(this.#random, bound);

  /** Opens a page with an element for each set of properties. */
  open(path, ...elements) {
    const page = new EventTarget();
    const timers = new Map();
    let lastTimer = 0;
    const now = () => this.now;
    const clock = () => this.now + this.skew;
    const life = new AbortController();
    const exports = {};
    runScript(
      exports,
      () => lit,
      this.storage,
      { pathname: path },
      page.addEventListener.bind(page),
      (run, delay) => (timers.set(++lastTimer, { run, due: now() + delay }), lastTimer),
      (timer) => timers.delete(timer),
      class extends Date {
        static now = clock;
        constructor(time = clock()) {
          super(time);
        }
      },
      () => this.below(2 ** 30) / 2 ** 30,
      (...request) => this.fetch(...request),
      new EventTarget(),
    );

    const hosts = elements.map((given) => ({ id: '', isConnected: true, children: [], ...given }));
    const machines = hosts.map((host) =>
      exports.createMachine(Object.assign(host, { addController() {}, requestUpdate() {} })),
    );
    const games = machines.map(({ context }) => ({
      ...context,
      stats: () => exports.statsOf(context),
      results: () => exports.publicResults(context),
    }));
    const tab = {
      games,
      ...games[0],
      /** Gives its first game a leaderboard. */
      addBoard: () => (tab.board = exports.createBoard(games[0], life.signal)),
      /** Storage events that have not reached it yet. */
      unheard: [],
      /** Runs something in this tab, and draws it. */
      act: (action) => {
        this.acting = tab;
        const result = action?.();
        for (const machine of machines) machine.hostUpdate();
        return result;
      },
      send: (type, detail) =>
        tab.act(() => page.dispatchEvent(Object.assign(new Event(type), detail))),
      hear: () => tab.unheard.splice(0).forEach((change) => tab.send('storage', change)),
      runTimers: () =>
        [...timers].forEach(
          ([timer, { run, due }]) => due <= now() && timers.delete(timer) && tab.act(run),
        ),
      close: () => (tab.send('pagehide'), life.abort(), this.tabs.delete(tab)),
      reload: () => (tab.close(), this.open(path, ...elements)),
    };
    this.tabs.add(tab);
    tab.act();
    return tab;
  }

  /** Lets time pass, and every tab hear of what the others wrote. */
  wait(milliseconds = 5000) {
    this.now += milliseconds;
    for (const tab of this.tabs) tab.runTimers();
    for (const tab of this.tabs) tab.hear();
  }

  #write(key, text) {
    const old = this.storage[key] ?? null;
    if (text === old) return;
    const growth =
      (text === null ? 0 : key.length + text.length) - (old === null ? 0 : key.length + old.length);
    if (growth > 0 && this.used + growth > this.quota) {
      throw new DOMException('The quota is used up.', 'QuotaExceededError');
    }
    this.used += growth;
    if (text === null) delete this.storage[key];
    else this.storage[key] = text;
    for (const tab of this.tabs) if (tab !== this.acting) tab.unheard.push({ key, newValue: text });
    this.onWrite(key, old, text);
  }
}

const WAYS = ['left', 'down', 'right', 'up'];

/** Plays a tile game on, by so many moves or to its end. */
export function play(tab, moves, { state, ask } = tab, first = 0) {
  tab.act(() => {
    for (let turn = first; moves > 0 && !state.own.world.over; turn++) {
      ask.closeSheet();
      ask.play('continue');
      if (ask.play(WAYS[turn % 4])) moves--;
    }
  });
  return state.own;
}

/** Whether the visitor can get at a prize: on the card, or by its button. */
export const hasPrize = ({ offered }) =>
  offered('prize').some((content) => content?.filled) ||
  offered('commands').some((each) => each?.name === 'prize');

export const bestOf = ({ offered }) => offered('figures')[0].value;

/** The buttons of the sheet of unfinished games, which it opens, each as a function. */
export function unfinishedGames(tab, { offered } = tab) {
  const command = offered('commands').find((each) => each?.name === 'unfinished');
  if (!command) return [];
  tab.act(command.press);
  const [rows] = offered('sheet').find(Boolean).content.values;
  return rows.map(
    ({ values: [press] }) =>
      () =>
        tab.act(press),
  );
}
