// Adds a kit game by the two files that are beside the page.
import { fail } from '../core/text.js';
import { rulesIn } from '../kit/recognise.js';
import type { Entry } from './entry.js';
import { games } from './games.js';
import { isTag } from './tags.js';

/** The script that is beside a page may be any of the site's. Only its entry says that it is a game. */
async function fetchEntry(tag: string): Promise<Entry | undefined> {
  const entry = await fetch(`${tag}.json`, { mode: 'same-origin' })
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  if (entry?.tag !== tag || !Number.isInteger(entry.format)) return undefined;
  if (entry.format > 1) fail(`${tag}.json needs a newer version of this page.`);
  const isWhole = entry.box && [entry.names, entry.settings, entry.looks].every(Array.isArray);
  return isWhole ? entry : fail(`${tag}.json is damaged. Build the game again.`);
}

const runScript = (src: string): Promise<unknown> =>
  new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error(`${src} is not beside this page.`));
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });

/** Does nothing if no such game is there. Throws an error that says why, if one is there and cannot be used. */
export async function fetchGame(tag: string): Promise<void> {
  const entry = isTag(tag) && (await fetchEntry(tag));
  if (!entry) return;
  await runScript(`${tag}.js`);
  const rules = rulesIn(customElements.get(tag)) ?? fail(`${tag}.js does not define <${tag}>.`);
  games.push({ ...entry, rules });
}
