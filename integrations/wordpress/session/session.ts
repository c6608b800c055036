// What includes/site/session.php tells a browser.

/** For an editor, while there are games to check. */
export interface Desk {
  address: string;
  nonce: string;
  worker: string;
  /** The addresses of the rules of other people's games. */
  rules: string[];
}

export interface Session {
  /** A JWT for each server, by its address as the owner typed it. */
  members?: Record<string, string>;
  desk?: Desk;
}

/** On the window, once this browser has checked some games and none is left. */
export const CHECKED = 'arcade-elements-checked';
