// What the loader's own script tag says. It is read once, as the page's address may change later.
import { isTag } from '../catalogue/tags.js';

const script = document.currentScript as HTMLScriptElement | null;

export const complain = (message: string): void => console.error(`arcade-loader ${message}`);

/** Without the quotes that an editor may have curled around it. */
const attribute = (name: string): string =>
  script?.dataset[name]?.replace(/["'‘’“”]/g, '').trim() ?? '';

function readTags(): string[] {
  const names =
    attribute('games')
      .toLowerCase()
      .match(/[^\s,;<>]+/g) ?? [];
  const tags = names.map((name) => name.replace(/\.js(on)?$/, ''));
  for (const tag of tags.filter((each) => !isTag(each))) {
    complain(`cannot use "${tag}" in data-games. Allowed: a game's tag, such as word-game.`);
  }
  return tags.filter(isTag);
}

/** An address in the folder. People name the folder with or without its slash, or by a script in it. */
function readFolder(): URL | undefined {
  const base = attribute('base');
  try {
    if (!base) return new URL(script!.src);
    const address = new URL(base, document.baseURI);
    address.pathname = address.pathname.replace(/(\/[^/]*\.js|\/)?$/, '/');
    address.search ||= new URL(script!.src, address).search;
    return address;
  } catch {
    complain(
      'does not know its folder. Load it as a plain script outside any shadow root, or name the folder in data-base.',
    );
    return undefined;
  }
}

export const kitTags = readTags();
export const folder = readFolder();
export const nonce = script?.nonce;
