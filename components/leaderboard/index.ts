import { ArcadeLeaderboard } from './element.js';

if (globalThis.customElements && !customElements.get('arcade-leaderboard')) {
  customElements.define('arcade-leaderboard', ArcadeLeaderboard);
}

declare global {
  interface HTMLElementTagNameMap {
    'arcade-leaderboard': ArcadeLeaderboard;
  }
}

export { ArcadeLeaderboard };
export type { LeaderboardDetail } from './element.js';
