// An action that does nothing, and says why.
import type { Fact, World } from '../core/world.js';

interface Decline extends Fact {
  /** A key of the game's text. */
  reason: string;
  values?: Readonly<Record<string, string | number>>;
}

/** For `act` to return in place of false. The player is shown the text of `reason`. */
export function decline(world: World, reason: string, values?: Decline['values']): false {
  const fact: Decline = { type: 'declined', reason, values };
  world.facts.push(fact);
  return false;
}

/** That of the latest input, if it was declined. */
export const declineIn = ({ facts }: World): Decline | undefined =>
  facts.find((fact): fact is Decline => fact.type === 'declined');
