// Other people's games, which `--game <folder>` adds to the site and its configurator.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { tags } from '../project.js';
import { fail } from '../setup/run.js';

export const GAME_OPTION = { game: { type: 'string', multiple: true, default: [] } };

function isEntry(file, tag) {
  try {
    const entry = JSON.parse(readFileSync(file, 'utf8'));
    return entry.tag === tag && Number.isInteger(entry.format);
  } catch {
    return false;
  }
}

const gamesIn = (folder) =>
  (existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [])
    .flatMap((name) => /^([a-z][a-z\d-]+)\.json$/.exec(name)?.[1] ?? [])
    .filter((tag) => isEntry(join(folder, `${tag}.json`), tag))
    .map((tag) => ({ tag, folder }));

/** The `tag` and `folder` of each game in these folders or their `dist`. It exits at a mistake. */
export function findKitGames(given) {
  // npm runs a script in the project's root, wherever its command was typed.
  const folders = new Set(given.map((folder) => resolve(process.env.INIT_CWD ?? '.', folder)));
  const games = [...folders].flatMap((folder) => {
    const found = [folder, join(folder, 'dist')].map(gamesIn).find(({ length }) => length);
    return (
      found ?? fail(`${folder} has no game. Its build must have written <tag>.js and <tag>.json.`)
    );
  });
  games.forEach(({ tag, folder }, index) => {
    if (!existsSync(join(folder, `${tag}.js`)))
      fail(`${folder} has ${tag}.json, but no ${tag}.js.`);
    const isTaken = tags.includes(tag) || games.findIndex((each) => each.tag === tag) < index;
    if (isTaken) fail(`${folder} has ${tag}, which another game is called already.`);
  });
  return games;
}

/** Their files' paths, by the names that the site serves them under. */
export const kitFiles = (games) =>
  new Map(
    games.flatMap(({ tag, folder }) =>
      [`${tag}.js`, `${tag}.json`].map((name) => [name, join(folder, name)]),
    ),
  );
