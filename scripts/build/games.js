// The games' own option definitions, for whatever the build derives from them.
import { pathToFileURL } from 'node:url';
import { register } from 'tsx/esm/api';
import { fromRoot, tags } from '../project.js';

/**
 * Each game's `tag` and English `title`, its rule `options` and other `settings` by name, and its
 * reserving `style`.
 */
export async function loadGames() {
  const typescript = register({ namespace: 'games' });
  const load = (path) =>
    typescript.import(pathToFileURL(fromRoot('components', path)).href, import.meta.url);
  const { settingsOf } = await load('cabinet/attributes.ts');
  const { reservingStyle } = await load('../demo/reserving-style.ts');
  const games = [];
  for (const tag of tags) {
    const { rules } = await load(`${tag}/rules/index.ts`);
    const { text } = await load(`${tag}/text.ts`);
    games.push({
      tag,
      title: Object.entries(text).find(([key]) => key.endsWith('.title'))[1],
      options: rules.options,
      settings: settingsOf(rules),
      style: reservingStyle(tag),
    });
  }
  await typescript.unregister();
  return games;
}
