// The games that a server knows: the four that are built in, and those of its `--rules`.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Rules } from '../../../components/core/rules.js';
import { fail } from '../../../components/core/text.js';
import { GAMES } from '../../../components/games.js';
import { latestRulesIn } from '../../referee/games.js';

async function exportedBy(path: string): Promise<Rules[]> {
  if (!existsSync(path)) fail('There is no such file.');
  if (!/\.[cm]?js$/.test(path)) fail('It must be JavaScript: build it first.');
  const latest = latestRulesIn(await import(pathToFileURL(path).href));
  return latest[0] ? latest : fail('It exports nothing that defineRules returned.');
}

export async function loadGames(paths: readonly string[]): Promise<Rules[]> {
  const games: Rules[] = Object.values(GAMES);
  for (const path of new Set(paths)) {
    try {
      for (const rules of await exportedBy(path)) {
        if (games.some(({ tag }) => tag === rules.tag)) fail(`There is a ${rules.tag} already.`);
        games.push(rules);
      }
    } catch (cause) {
      throw new Error(`--rules ${path} cannot be used. ${(cause as Error).message}`, { cause });
    }
  }
  return games;
}
