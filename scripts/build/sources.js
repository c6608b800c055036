import { pathToFileURL } from 'node:url';
import { fromRoot } from '../project.js';

/** Imports a TypeScript module by its path from the root. */
export async function importSource(path) {
  await import('@oxc-node/core/register');
  return import(pathToFileURL(fromRoot(path)).href);
}

/** The catalogue's entries for our own games. */
export const shippedGames = async () =>
  (await importSource('components/catalogue/games.ts')).SHIPPED;

export const aboutCompanion = async (name) =>
  (await importSource(`components/${name}/about.ts`)).about;
