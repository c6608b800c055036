import type { GameEventMap } from '../contracts/events.js';
import type { Feature } from '../contracts/feature.js';

/** Tells the page what happens, and what it got wrong. */
export const events: Feature = ({ state, on, host }) => {
  const game = state.rules.tag;

  function dispatch(name: keyof GameEventMap, detail: object): void {
    const init = { detail: { game, ...detail }, bubbles: true, composed: true };
    host.dispatchEvent(new CustomEvent(name, init));
  }

  on('milestone', (name, session) => {
    const ending = (name === 'over' || name === 'win') && {
      recording: session.recording,
      assisted: session.assisted,
      counts: session === state.own && state.counts,
      duration: session.duration,
    };
    dispatch(`game-${name}`, { state: session.state, source: session.source, ...ending });
  });
  on('problem', (message) => {
    console.warn(`<${game}> ${message}`);
    // Later, so that a script that has just made the element can still attach it and listen.
    queueMicrotask(() => dispatch('game-error', { message }));
  });
};
