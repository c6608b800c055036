// What `<arcade-prize>` and its server say to each other, at `POST /v1/claims`.

/** In characters. The server reads a prize's name in any case. */
export const LONGEST_PRIZE = 60;

/** Asking again is always safe: whoever holds a code gets the same one, and needs no recording. */
export interface Claim {
  prize: string;
  recording?: string;
  email?: string;
  /** The words that the visitor was shown. If the owner has changed them, the server asks again. */
  consent?: string;
  /** The browser's own token, when `Authorization` has a member's. Signing in wins no second code. */
  guest?: string;
}

/** What a game's `win-text`, `win-link` and `win-link-text` would show, but kept out of the page. */
export interface Message {
  text?: string;
  link?: string;
  label?: string;
}

export interface Award {
  /** Null if the win is good and the prize needs an e-mail address. Empty if it is only a message. */
  code: string | null;
  message?: Message;
  /** The owner's words, or empty if they wrote none. Null once there is a code. */
  consent: string | null;
}
