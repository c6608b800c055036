// Gathers the files that a design needs, so that it can be had without this site.
import { asWritten } from '../../components/core/addresses.js';
import { isPicture } from '../../components/core/lists.js';
import { holdsPictures } from '../../components/core/options.js';
import { designsOf, isPack, type Design, type Work } from '../../components/catalogue/design.js';
import { filesOf, wholePage } from '../../components/catalogue/snippets.js';
import { attributeFields } from './fields.js';
import { asList, itemsIn } from '../../components/catalogue/lists.js';
import { OWN_FOLDER } from './placement.js';

const FILE_WAIT_MS = 15_000;
const SOUND_ENDING = /^[^?#]*\.(aac|flac|m4a|mp[34]|og[ag]|opus|wav|web[am])(?:[?#]|$)/i;

const scripts = new Map<string, Promise<string>>();

async function fetchScript(path: string): Promise<string> {
  const response = await fetch(OWN_FOLDER + path).catch(() => undefined);
  if (response?.ok) return response.text();
  scripts.delete(path);
  throw new Error(
    `${path} could not be loaded from this site. Check the connection and try again.`,
  );
}

/** The texts of these files of the site's folder. */
export function loadScripts(paths: string[]): Promise<string[]> {
  const load = (path: string): Promise<string> =>
    scripts.get(path) ?? scripts.set(path, fetchScript(path)).get(path)!;
  return Promise.all(paths.map(load));
}

type Folder = 'pictures' | 'sounds';

/** Undefined if it is something else, such as the page that a site gives for whatever it lacks. */
function endingOf({ type }: Blob, address: string, folder: Folder): string | undefined {
  if (folder === 'pictures') return /^image\/(\w+)/.exec(type)?.[1];
  // Servers have many names for a sound's type, or none, and a page on disk goes by the ending.
  const ending = SOUND_ENDING.exec(address)?.[1] ?? /^audio\/(?:x-)?(\w+)/.exec(type)?.[1];
  return type.startsWith('text/') ? undefined : ending?.toLowerCase().replace('mpeg', 'mp3');
}

/** Undefined if its site does not let another read it. */
const fetchFile = (address: string): Promise<Blob | undefined> =>
  fetch(address, { signal: AbortSignal.timeout(FILE_WAIT_MS) })
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => undefined);

/** A zip of a page that plays from disk, and the addresses of any files that it could not take. */
export async function zipOf(work: Work): Promise<{ zip: Blob; missing: string[] }> {
  const [{ strToU8, zipSync }, texts] = await Promise.all([
    import('fflate'),
    loadScripts(filesOf(work)),
  ]);
  const files = Object.fromEntries(filesOf(work).map((path, at) => [path, strToU8(texts[at])]));
  const paths = new Map<string, string>();
  const missing: string[] = [];

  async function copy(address: string, folder: Folder): Promise<string> {
    if (address.startsWith('data:')) return address;
    if (paths.has(address)) return paths.get(address)!;
    const file = await fetchFile(address);
    const ending = file && endingOf(file, address, folder);
    const path = ending ? `${folder}/${paths.size + 1}.${ending}` : address;
    if (ending) files[path] = new Uint8Array(await file.arrayBuffer());
    else missing.push(address);
    paths.set(address, path);
    return path;
  }

  const copyFace = async (face: string): Promise<string> =>
    isPicture(face) ? copy(face, 'pictures') : face;

  async function withCopies(design: Design): Promise<Design> {
    const attributes = { ...design.attributes };
    for (const { name, kind, option } of attributeFields(design.game)) {
      if (!attributes[name]) continue;
      if (kind === 'sound') attributes[name] = await copy(asWritten(attributes[name]), 'sounds');
      if (!holdsPictures(kind)) continue;
      const items = [];
      for (const item of itemsIn(option, attributes[name])!) items.push(await copyFace(item));
      attributes[name] = asList(items);
    }
    const messages = { ...design.messages, logo: await copyFace(design.messages?.logo ?? '') };
    return { ...design, attributes, messages };
  }

  const levels = [];
  for (const design of designsOf(work)) levels.push(await withCopies(design));
  files['index.html'] = strToU8(wholePage(isPack(work) ? { ...work, levels } : levels[0]));
  return { zip: new Blob([zipSync(files) as BlobPart], { type: 'application/zip' }), missing };
}
