import type { Context, Maybe, Sheet } from './feature.js';

/**
 * Asks before a button or a key takes help in a game that has something to lose by it. Once the
 * game is assisted there is nothing more to ask.
 */
export function withConsent(
  { state, ask, host }: Context,
  name: string,
  help: () => unknown,
): { press(): unknown; sheet(): Maybe<Sheet> } {
  const isListed = (): boolean => !!host.listing;
  let wasRunning = false;

  function press(): unknown {
    const { assisted, world, running } = state.own;
    // An ending has its result already.
    const isUnspoilt = state.counts && !assisted && !world.over && world.options.players !== 2;
    wasRunning = running;
    return isUnspoilt && (isListed() || state.attemptsLeft !== null) ? ask.openSheet(name) : help();
  }

  function agree(): void {
    if (wasRunning) ask.proceed();
    else ask.closeSheet();
    help();
  }

  const question = (): string => (isListed() ? 'askListed' : 'askAttempt');
  return {
    press,
    sheet: () => state.sheet === name && { name: question(), answer: { name, press: agree } },
  };
}
