// Usage: npm run bench:leaderboard -- [--postgres]
// The server runs in a process of its own, on a scratch database, and gets its load over loopback.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createGame, replay } from '../../components/engine.js';
import { digest } from '../../integrations/referee/digest.js';
import { playOn, tokenOf, visitor } from '../leaderboard/games.js';
import { startPostgres } from '../leaderboard/postgres.js';
import { CLI, launch, serverPackage, UNLIMITED } from '../leaderboard/process.js';
import { runSql } from '../leaderboard/sql.js';

const ROUNDS = 5;
const POSTS_A_ROUND = 400;
/** Making the games has warmed up the bare replays, and the server needs as long. */
const POSTS_TO_WARM_UP = 2000;
const MILLION = 1_000_000;

const scratch = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
const postgres = process.argv.includes('--postgres') && (await startPostgres({ tls: false }));
const database = postgres ? postgres.create() : join(scratch, 'scores.db');
const server = await launch([
  process.execPath,
  CLI,
  '--port',
  '0',
  '--database',
  database,
  ...UNLIMITED,
]);

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const figure = (value) => (+value.toPrecision(3)).toLocaleString('en');

const RULES = { goal: 65_536 };
const opening = createGame('game-2048', { ...RULES, seed: 'bench' });
while (opening.state.step < 970 && !opening.state.over) opening.input(opening.hint());
if (opening.state.over) throw new Error('The bot lost.');
const made = new Set();
let tries = 0;

/** A new game of 1,000 moves on the usual board. Its last move scores, or it might count as a copy. */
function longGame() {
  for (;;) {
    const game = playOn(replay(opening.recording), tries++, 999);
    const { score } = game.state;
    playOn(game, tries, 1000).end();
    const { recording, state } = game;
    if (state.step < 1000 || state.score === score || made.has(recording)) continue;
    made.add(recording);
    return recording;
  }
}

/** Makes a list of so many players, with ties. Gives the token of the one at each place asked for. */
async function fill(board, count, places) {
  const recording = longGame();
  const first = visitor(server, board);
  const { list } = await first.post({ recording }, { board });
  await first.ask('player', 'DELETE');
  const token = (place) => tokenOf(`${board} ${place}`);
  const known = places.map((place) => `when ${place} then '${digest(token(place), 24)}'`).join(' ');
  const line = `i + ${count * 10}`;
  await runSql(
    database,
    `create temporary table crowd as with recursive n(i) as
      (select 1 union all select i + 1 from n where i < ${count})
      select i, case i ${known} else cast(cast(i as bigint) * 7919 % 1000003 as text) || '${board}' end as id,
        (${count} - i) / 20 * 4 as score from n;
    insert into arcade_players (id, name) select id, 'Player ' || i from crowd;
    insert into arcade_lines (id, list, player, score, day, posted, sealed_until, recording)
      select ${line}, '${list}', id, score, '2027-01-01', 0, 0, '${recording}' from crowd;
    insert into arcade_standings select id, '${list}', 'all', score, -(${line}), 0 from crowd`,
  );
  // PostgreSQL would do this by itself a minute later, in the middle of some round.
  if (postgres) await runSql(database, 'vacuum analyze');
  const path = `/v1/lists/game-2048?goal=${RULES.goal}&board=${board}`;
  for (const place of places) {
    const { you } = await visitor(server, `${board} ${place}`).read({ ...RULES, board });
    if (you.rank !== (place > 10_000 ? null : place))
      throw new Error(`${place} was given as ${you.rank}.`);
  }
  return { path, as: (place) => ({ headers: { authorization: `Bearer ${token(place)}` } }) };
}

/** Requests a second, over so many. */
async function rate(path, amount, more) {
  let ended;
  const began = performance.now();
  const options = { url: server.address + path, connections: 16, amount, sampleInt: 50, ...more };
  const load = serverPackage('autocannon')(options).on(
    'response',
    () => (ended = performance.now()),
  );
  const { '2xx': answered } = await load;
  if (answered !== amount) throw new Error(`${path} answered ${answered} of ${amount}.`);
  return (amount * 1000) / (ended - began);
}

/** The median rate of each, measured in turn after a round to warm up. */
async function inTurn(...measures) {
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    rounds.push([]);
    for (const measure of measures) rounds[round].push(await measure(round));
  }
  return measures.map((_, index) => median(rounds.slice(1).map((rates) => rates[index])));
}

async function topTen(large) {
  const [empty, top] = await inTurn(
    () => rate('/ping', 20_000),
    () => rate(large.path, 10_000),
  );
  console.log(
    `Empty route ${figure(empty)}/s; top ten of a million ${figure(top)}/s: ${figure((top / empty) * 100)}% (target 30% or more)`,
  );
}

async function posts() {
  const games = Array.from({ length: ROUNDS + 1 }, (_, round) =>
    Array.from({ length: round ? POSTS_A_ROUND : POSTS_TO_WARM_UP }, longGame),
  );
  function bare(round) {
    const began = performance.now();
    games[round].forEach((recording) => replay(recording));
    return (POSTS_A_ROUND * 1000) / (performance.now() - began);
  }
  function posting(round) {
    let sent = 0;
    const setupRequest = (request) => {
      const name = `Poster ${round} ${sent}`;
      const recording = games[round][sent++ % games[round].length];
      const headers = {
        'content-type': 'application/json',
        authorization: `Bearer ${tokenOf(name)}`,
      };
      return { ...request, headers, body: JSON.stringify({ name, recording, board: 'large' }) };
    };
    return rate('/v1/scores', games[round].length, {
      requests: [{ method: 'POST', setupRequest }],
    });
  }
  const [replays, entered] = await inTurn(bare, posting);
  console.log(
    `Bare replays ${figure(replays)}/s; posts to the million ${figure(entered)}/s: ${figure((entered / replays) * 100)}% (target 60% or more)`,
  );
}

async function places(small, large) {
  for (const [label, inSmall, inLarge] of [
    ['10,000th', 10_000, 10_000],
    ['last', 100_000, MILLION],
  ]) {
    const cost = (list, place) => async () => 1000 / (await rate(list.path, 1000, list.as(place)));
    const [few, many] = await inTurn(cost(small, inSmall), cost(large, inLarge));
    console.log(
      `The ${label} place: ${figure(few)} ms among 100,000, ${figure(many)} ms among a million: ${figure(many / few)} times (target 2 or less)`,
    );
  }
}

/** Every other request is for a new list, so that whatever the server remembers of one is tried. */
async function memory(large) {
  const resident = () => execFileSync('ps', ['-o', 'rss=', '-p', `${server.child.pid}`]) / 1024;
  let sent = 0;
  const setupRequest = (request) => ({ ...request, path: large.path + (sent++ % 2 ? sent : '') });
  const samples = [];
  for (let stretch = 0; stretch <= 5; stretch++) {
    await rate('', 20_000, { requests: [{ setupRequest }] });
    samples.push(Math.round(resident()));
  }
  console.log(`Resident MB, every 20,000 of 100,000 requests: ${samples.join(', ')} (target flat)`);
}

try {
  const small = await fill('small', 100_000, [10_000, 100_000]);
  const large = await fill('large', MILLION, [10_000, MILLION]);
  await topTen(large);
  await places(small, large);
  await posts();
  await memory(large);
} finally {
  await server.stop();
  if (postgres) postgres.remove();
  rmSync(scratch, { recursive: true });
}
