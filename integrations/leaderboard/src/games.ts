// The games that a server knows: the four that are built in, and those of its `--rules`.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Rules } from '../../../components/core/rules.js';
import { fail } from '../../../components/core/text.js';
import { GAMES } from '../../../components/games.js';
import { completeRules } from '../../../components/kit/define-rules.js';
import { rulesIn } from '../../../components/kit/recognise.js';

async function exportedBy(path: string): Promise<Rules[]> {
  if (!existsSync(path)) fail('There is no such file.');
  if (!/\.[cm]?js$/.test(path)) fail('It must be JavaScript: build it first.');
  const exported = Object.values(await import(pathToFileURL(path).href));
  const found = [...new Set(exported.flatMap((each) => rulesIn(each) ?? []))];
  const latest = found.filter(
    (rules) =>
      !found.some(({ earlier }) =>
        earlier?.some(({ tag, version }) => tag === rules.tag && version === rules.version),
      ),
  );
  if (!latest.length) fail('It exports nothing that defineRules returned.');
  // Checked again by this server's own kit, which may be older than the game's.
  return latest.map(completeRules);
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
