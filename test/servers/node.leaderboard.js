import { adminOf } from '../leaderboard/owner.js';
import { runSql, serve } from '../leaderboard/support.js';
import { FLAGS, memberOf, SECRET, SPRING } from '../leaderboard/winners.js';
import { testVisitorsRoutes } from './suite.js';

const NAMES = { ada: 'Ada Lovelace', bo: 'Bo Tanaka' };

testVisitorsRoutes(async ({ membersOnly } = {}) => {
  const server = await serve([...FLAGS, ...(membersOnly ? ['--members-only'] : [])]);
  const owner = adminOf(server);
  return Object.assign(server, {
    // It replays a game before it answers.
    settle() {},
    member: (id) => memberOf({ id, name: NAMES[id] }, SECRET),
    prize: async ({ codes, ...form }) =>
      (await owner.ask('prizes', 'POST', { ...SPRING, ...form, codes: codes.join('\n') })).name,
    async ban(name) {
      const [{ player }] = await owner.ask(`lines?name=${name}`);
      await owner.ask(`players/${player}`, 'PATCH', { banned: true });
    },
    namesKept: async () =>
      (await runSql(server.database, 'select name from arcade_players order by name')).map(
        ({ name }) => name,
      ),
  });
});
