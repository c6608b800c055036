// The games' own option definitions, for whatever the build derives from them.
import { pathToFileURL } from 'node:url';
import { register } from 'tsx/esm/api';
import { fromRoot, tags } from '../project.js';

/** Each game's `tag`, its rule `options` and other `settings` by name, and its reserving `style`. */
export async function loadGames() {
  const typescript = register({ namespace: 'games' });
  const load = (path) =>
    typescript.import(pathToFileURL(fromRoot('components', path)).href, import.meta.url);
  const { settingsOf } = await load('shell/attributes.ts');
  const { reservingStyle } = await load('shell/snippet.ts');
  const games = [];
  for (const tag of tags) {
    const { rules } = await load(`${tag}/rules/index.ts`);
    games.push({
      tag,
      options: rules.options,
      settings: settingsOf(rules),
      style: reservingStyle(tag),
    });
  }
  await typescript.unregister();
  return games;
}

/** An option's default as it would be typed; empty where it has none or it depends on others. */
export function defaultText({ default: usual }) {
  if (typeof usual === 'boolean') return usual ? 'on' : 'off';
  return String(usual ?? '');
}
