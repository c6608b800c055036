// One request to the server, and how long to wait before the next.
import { MARK, type Refusal } from './protocol.js';

/** Long enough for a server to wake from sleep, which takes a minute, and to replay a long game. */
const PATIENCE_MS = 90_000;

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;

/** A browser refuses a request of over 64 KB that asks to outlive its page. */
const MOST_LASTING_BYTES = 60_000;

/** How long to leave a server that is away, after the `last` wait or after none. */
export const nextWait = (last: number): number =>
  Math.min(last * 2 || FIRST_RETRY_MS, LAST_RETRY_MS);

/** With neither, the server is away or busy, and the same request may succeed later. */
export interface Outcome<T> {
  answer?: T;
  refusal?: Refusal;
  /** What a busy server gave as its cause. */
  delay?: string;
}

/** The address may be put together from parts that each begin a query. */
export async function request<T>(
  address: string,
  token?: string,
  method = 'GET',
  body?: object,
): Promise<Outcome<T>> {
  const json = JSON.stringify(body);
  // WordPress's host may drop `Authorization`, or need that for the password of a site that is not yet open.
  const isWordPress = address.includes('?rest_route=');
  try {
    const response = await fetch(address.replace(/(?<=\?.*)\?/g, '&'), {
      method,
      credentials: isWordPress ? undefined : 'omit',
      headers: {
        ...(token && { [isWordPress ? MARK : 'authorization']: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: json,
      keepalive: body && new Blob([json]).size < MOST_LASTING_BYTES,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const answer = await response.json();
    // Whatever else answers at the address, such as a proxy or a hotel's portal, decides nothing.
    if (!response.headers.has(MARK)) return {};
    if (response.ok) return { answer };
    return response.status < 500 && response.status !== 429
      ? { refusal: answer }
      : { delay: answer.code };
  } catch {
    return {};
  }
}
