import type { Feature } from '../contracts/feature.js';
import { PODIUM } from '../page/icons.js';

/** Leads from the card of a finished game to its leaderboard, and says what became of the score. */
export const listing: Feature = ({ state, host }) => ({
  endingLink() {
    const list = host.listing;
    const { assisted, source } = state.own;
    if (!list || source !== 'player') return false;
    const label = (state.counts && !assisted && list.news) || list.label;
    return { name: 'listing', part: 'listing', label, icon: PODIUM, press: () => list.go() };
  },
});
