// What the element contract's files share: the games, a clock turned by hand and a clean page.
import '../../components/index.js';
import './coin-hunt/define.js';
import { GAMES } from './games.js';

const EVENTS = ['start', 'pause', 'resume', 'score', 'win', 'change', 'over', 'error'];
const { requestAnimationFrame, cancelAnimationFrame } = window;
const { warn } = console;

const callbacks = new Map();
let lastRequest = 0;
let now = 0;

/** The console's warnings, and the game events that reached the document, in this test. */
export const warnings = [];
export const events = [];

for (const name of EVENTS) document.addEventListener(`game-${name}`, (event) => events.push(event));

/** Lets updates, and whatever they queue, finish. */
export const settle = () => new Promise((resolve) => setTimeout(resolve));

/** Runs animation frames that are 100 ms apart, however fast the machine is. */
export async function frames(count = 1) {
  await settle();
  while (count--) {
    const due = [...callbacks.values()];
    callbacks.clear();
    now += 100;
    for (const callback of due) callback(now);
    await settle();
  }
}

/** The short names of the events since the last call, but for those left out. */
export const heard = (...except) =>
  events
    .splice(0)
    .map(({ type }) => type.replace('game-', ''))
    .filter((name) => !except.includes(name));

export const part = (element, name) => element.shadowRoot.querySelector(`[part~=${name}]`);

/** Adds an element inside a shadow root, from which only composed events reach the document. */
export async function mount(tag, attributes) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  const holder = document.body.appendChild(document.createElement('section'));
  holder.attachShadow({ mode: 'open' }).append(element);
  await element.updateComplete;
  await settle();
  return element;
}

/** Plays one of the scripts in `games.js` to its win or its loss. */
async function playOut(tag, { options, actions }) {
  const bot = !actions && { autoplay: '' };
  const element = await mount(tag, { seed: 'contract', save: 'off', speed: 4, ...options, ...bot });
  const ended = new AbortController();
  for (const name of ['game-win', 'game-over']) element.addEventListener(name, () => ended.abort());
  for (const action of actions ?? []) element.input(action);
  while (!ended.signal.aborted) await frames();
  await settle();
  return element;
}

/** Gives each test an empty page, whose frames come only from `frames()`. */
export function useCleanPage() {
  beforeEach(() => {
    window.requestAnimationFrame = (callback) => (
      callbacks.set(++lastRequest, callback),
      lastRequest
    );
    window.cancelAnimationFrame = (request) => callbacks.delete(request);
    console.warn = (message) => warnings.push(message);
  });

  afterEach(async () => {
    for (const holder of document.querySelectorAll('section')) holder.remove();
    await settle();
    Object.assign(window, { requestAnimationFrame, cancelAnimationFrame });
    console.warn = warn;
    callbacks.clear();
    warnings.length = events.length = 0;
  });
}

/** Declares the same tests for every game. */
export function describeEach(declare) {
  useCleanPage();
  for (const game of GAMES) {
    const { tag, tickTime } = game.rules;
    describe(tag, () =>
      declare({
        ...game,
        tag,
        realTime: !!tickTime,
        mount: (attributes) => mount(tag, { save: 'off', ...game.usual, ...attributes }),
        playOut: (script) => playOut(tag, script),
      }),
    );
  }
}
