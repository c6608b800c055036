// The attributes of every element that talks to a server.
import { withScheme } from '../../core/addresses.js';
import type { Option } from '../../core/options.js';

/** A server's address from whatever it was typed or pasted as. Undefined if it is none. */
export function readAddress(typed: string): string | undefined {
  const address = withScheme(typed.replace(/^(?=(localhost|[\d.]+):\d)/i, 'http://'));
  try {
    const { protocol, origin, pathname, search } = new URL(address, document.baseURI);
    // A WordPress site has its routes in the query, whatever its permalinks.
    const query = search.includes('?rest_route=') ? search : '';
    return /^https?:$/.test(protocol) ? (origin + pathname + query).replace(/\/+$/, '') : undefined;
  } catch {
    return undefined;
  }
}

/** The server's address, with no slash at its end. Empty if there is none. */
export const src: Option<string> = {
  default: '',
  allowed: 'an http or https address',
  read: (_, typed) => readAddress(typed),
};

/** Empty for a guest. A template may have wrapped it over several lines. */
export const member: Option<string> = {
  default: '',
  allowed: 'a JWT',
  read: (_, typed) => /^[\w-]+\.[\w-]+\.[\w-]+$/.exec(typed.replace(/\s/g, ''))?.[0],
};
