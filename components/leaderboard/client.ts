// One request to a leaderboard's server.
import { MARK, type Refusal } from './protocol.js';

/** Long enough for a busy server to replay a long game. */
const PATIENCE_MS = 20_000;

/** With neither, the server is away or busy, and the same request may succeed later. */
export interface Outcome<T> {
  answer?: T;
  refusal?: Refusal;
  /** What a busy server gave as its cause. */
  delay?: string;
}

export async function request<T>(
  address: string,
  token?: string,
  method = 'GET',
  body?: object,
): Promise<Outcome<T>> {
  try {
    const response = await fetch(address, {
      method,
      credentials: 'omit',
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: JSON.stringify(body),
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
