// Games are first drawn one to a task, so that a page with many is never held up for long.
import { inTurn } from '../page/slices.js';
import { surveyBefore } from '../page/survey.js';

interface Wait {
  draw(): void;
  /** Lets the element's later updates go ahead, if it is drawn before its turn. */
  end?(value?: unknown): void;
}

/** In the order in which they joined the page. */
const waiting = new Map<HTMLElement, Wait>();

function drawEarly(chosen: (game: HTMLElement) => boolean): void {
  // All are chosen before any is drawn, so that the page is laid out once.
  const games = [...waiting.keys()].filter(chosen);
  surveyBefore(games, () => games.forEach((game) => waiting.get(game)?.draw()));
}

/** Scripts that measure a page expect everything in it to have its size by the `load` event. */
function drawUnsized(): void {
  if (document.readyState === 'complete') drawEarly((game) => !game.offsetHeight);
}

/** A light page would load before any game's turn. It waits for an image, even one with no address. */
function putOffLoad(): void {
  if (waiting.size) Object.assign(new Image(), { onerror: putOffLoad, src: '' });
}

/** Identical games claim their saves as they are drawn, so one that cannot wait takes them along. */
export const drawKindOf = ({ tagName }: HTMLElement): void =>
  drawEarly((game) => game.tagName === tagName);

export function joinQueue(game: HTMLElement, draw: () => void): void {
  if (!waiting.has(game)) waiting.set(game, { draw });
  if (document.readyState === 'complete') return;
  document.addEventListener('readystatechange', drawUnsized);
  if (waiting.size === 1) putOffLoad();
}

/** Undefined for a game that has been drawn before. */
export function drawInTurn(game: HTMLElement): Promise<unknown> | undefined {
  const wait = waiting.get(game);
  return wait && Promise.race([inTurn(wait.draw), new Promise((resolve) => (wait.end = resolve))]);
}

export function leaveQueue(game: HTMLElement): void {
  waiting.get(game)?.end?.();
  waiting.delete(game);
}
