// The visitors' routes, from outside. The Node server and the WordPress plugin must both pass.
import { testDays } from './days.js';
import { testMembersAndPrizes } from './members.js';
import { testNames } from './names.js';
import { testScores } from './scores.js';

/**
 * `open({ membersOnly })` gives a server with nothing in it. It has its `address` and a `time` to
 * set, and does what only its owner can:
 *
 * - `settle()` waits until every game has been replayed;
 * - `member(login)` gives a JWT for "ada" or "bo";
 * - `prize({ codes, consent, from, until, timezone })` makes one for reaching 16 in 2048, and gives its name;
 * - `ban(name)` bans a player, and `namesKept()` gives the players' names that are stored.
 */
export function testVisitorsRoutes(open) {
  for (const add of [testScores, testDays, testNames, testMembersAndPrizes]) add(open);
}
