// The visitor as one server knows them, for its lists and its prizes alike.
import { keptAs, type Kept } from './kept.js';

/** Neither exists until the visitor has agreed to be listed, or has won a prize. */
export type Identity = Kept<{ token?: string; name?: string }>;

export const identityAt = (src: string): Identity => keptAs(`player:${src}`);

/** A new one is stored before it is used, so that what the server gives to it is never lost. */
export function tokenOf(identity: Identity): string {
  const { token = crypto.getRandomValues(new Uint32Array(5)).join('-') } = identity.value;
  identity.change({ token });
  return token;
}
