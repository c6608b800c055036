// A high-score list for one game. It believes no score until it has replayed the moves.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createGame, inspect, replay } from 'arcade-elements/engine';

const TABLE_LENGTH = 10;
const MAX_NAME = 24;
const MAX_BODY_BYTES = 64 * 1024;
/** A replay blocks the server while it runs, and a short recording can claim many steps. */
const MAX_STEPS = 100_000;

function refuse(status, message) {
  throw Object.assign(new Error(message), { status });
}

/** The engine's errors say what is wrong with a recording, so they can go to the visitor. */
function orRefuse(read, recording) {
  try {
    return read(recording);
  } catch (error) {
    refuse(422, error.message);
  }
}

async function readPost(request) {
  // A form on another site cannot send this type.
  if (!/^application\/json\b/i.test(request.headers['content-type'])) {
    refuse(415, 'Send application/json.');
  }
  const chunks = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  if (size > MAX_BODY_BYTES) refuse(413, `A post holds ${MAX_BODY_BYTES} bytes at most.`);
  try {
    return { ...JSON.parse(Buffer.concat(chunks)) };
  } catch {
    refuse(400, 'The post is not JSON.');
  }
}

const isLine = (line) =>
  typeof line?.name === 'string' &&
  Number.isFinite(line.score) &&
  typeof line.options?.seed === 'string';

/** A missing or empty file is an empty table. A damaged one throws, so it is never written over. */
function readTable(file) {
  try {
    const table = JSON.parse((existsSync(file) && readFileSync(file, 'utf8').trim()) || '[]');
    if (Array.isArray(table) && table.every(isLine)) return table;
    throw new Error('It is not a list of lines with a name, a score and options');
  } catch (cause) {
    throw new Error(`${file} cannot be read: ${cause.message}. Mend it, or move it away.`, {
      cause,
    });
  }
}

/**
 * Makes a `node:http` handler: GET gives the table, and POST enters `{ name, recording, assisted }`.
 * `game` and `options` are the element's tag and attributes, and `file` keeps the table.
 */
export function highScores({ game, options = {}, file }) {
  const resolve = () => createGame(game, options).options;
  // With a random seed any seed counts. `daily` is resolved on each request, as the date moves on.
  const anySeed = resolve().seed !== resolve().seed;
  const misfit = (played) =>
    Object.entries(resolve()).find(
      ([name, value]) => played[name] !== value && !(name === 'seed' && anySeed),
    );
  // A line may be older than one of the game's options, and was then played at its default.
  const defaults = createGame(game).options;
  const fits = (played) => !misfit({ ...defaults, ...played });
  const lines = () => readTable(file).filter((line) => fits(line.options));
  // Undo gives one game many endings. A random seed marks a game; on a shared one only a name can.
  const gameOf = (line) => (anySeed ? line.options.seed : line.name);
  // Better to fail as the server starts than at a visitor's first post.
  readTable(file);

  function verify(recording) {
    const claim = orRefuse(inspect, recording);
    if (claim.game !== game) refuse(422, `This list is for ${game}.`);
    const wanted = misfit(claim.options);
    if (wanted) refuse(422, `This list is for ${wanted[0]}="${wanted[1] ?? ''}".`);
    if (claim.steps > MAX_STEPS) refuse(422, `A game may last ${MAX_STEPS} steps at most.`);
    const played = orRefuse(replay, recording);
    if (!played.state.over) refuse(422, 'The game is not over.');
    // The engine's own spelling of the recording, so that one game cannot be entered in several.
    return { score: played.state.score, options: played.options, recording: played.recording };
  }

  function enter({ name, recording, assisted }) {
    if (typeof name !== 'string' || !name.trim() || name.length > MAX_NAME) {
      refuse(400, `A name has 1 to ${MAX_NAME} characters.`);
    }
    const line = { name: name.trim(), assisted: assisted !== false, ...verify(recording) };
    const listed = lines();
    const earlier = listed.filter((other) => gameOf(other) === gameOf(line));
    if (earlier.some((other) => other.name !== line.name)) {
      refuse(409, 'This game is already on the list.');
    }
    if (earlier.some((other) => other.score >= line.score)) {
      refuse(409, 'This game is already on the list, with a score at least as high.');
    }
    const rivals = listed.filter((other) => !earlier.includes(other));
    const best = [...rivals, line].sort((a, b) => b.score - a.score).slice(0, TABLE_LENGTH);
    // Lines of other rules stay in the file, in case the site goes back to them. Past days go.
    const others = readTable(file).filter(
      (other) => !fits({ ...other.options, seed: line.options.seed }),
    );
    // Renaming swaps the file whole, so a crash cannot leave half a table.
    writeFileSync(`${file}.new`, JSON.stringify([...best, ...others]), { flush: true });
    renameSync(`${file}.new`, file);
  }

  return async (request, response) => {
    const answer = (status, body) =>
      response
        .writeHead(status, { 'content-type': 'application/json', allow: 'GET, POST' })
        .end(JSON.stringify(body));
    try {
      if (request.method === 'POST') enter(await readPost(request));
      else if (request.method !== 'GET') refuse(405, 'Use GET or POST.');
      answer(200, {
        scores: lines().map(({ name, score, assisted }) => ({ name, score, assisted })),
      });
    } catch (error) {
      if (!error.status) console.error(error);
      const failure =
        request.method === 'GET' ? 'The list cannot be read.' : 'The score was not kept.';
      answer(error.status ?? 500, { error: error.status ? error.message : failure });
    }
  };
}
