/** Each cause for which a request is refused, and its status. The element words some of them. */
export const STATUSES = {
  request: 400,
  list: 400,
  prize: 400,
  token: 401,
  member: 401,
  members: 403,
  banned: 403,
  network: 403,
  unopened: 403,
  sealed: 403,
  missing: 404,
  taken: 409,
  attempts: 409,
  lists: 409,
  gone: 410,
  ended: 410,
  size: 413,
  email: 422,
  rules: 422,
  name: 422,
  abuse: 422,
  recording: 422,
  day: 422,
  steps: 422,
  rate: 429,
  // These three say nothing against the game, so every version of the element sends it again.
  early: 503,
  time: 503,
  newer: 503,
  queue: 503,
  unavailable: 503,
} as const;

export type Code = keyof typeof STATUSES;

export interface Particulars {
  /** In seconds. */
  retryAfter?: number;
  /** When a prize opens, in milliseconds since 1970. */
  opens?: number;
}

/** An error whose message is fit for whoever asked. */
export class Refusal extends Error {
  readonly code: Code;
  readonly particulars: Particulars;

  constructor(code: Code, message: string, particulars: Particulars = {}) {
    super(message);
    this.code = code;
    this.particulars = particulars;
  }
}

export function refuse(code: Code, message: string, retryAfter?: number): never {
  throw new Refusal(code, message, { retryAfter });
}

export const counted = (amount: number): string => amount.toLocaleString('en');
