// Gathers the files that a design needs, so that it can be had without this site.
import { isPicture } from '../../components/core/lists.js';
import { holdsPictures } from '../../components/core/options.js';
import { designsOf, isPack, type Design, type Work } from '../../components/catalogue/design.js';
import { filesOf, wholePage } from '../../components/catalogue/snippets.js';
import { attributeFields } from './fields.js';
import { asList, itemsIn } from '../../components/catalogue/lists.js';
import { OWN_FOLDER } from './placement.js';

const PICTURE_WAIT_MS = 15_000;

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

/** Undefined if its site does not let another read it. */
async function fetchPicture(address: string): Promise<Blob | undefined> {
  const picture = await fetch(address, { signal: AbortSignal.timeout(PICTURE_WAIT_MS) }).then(
    (response) => (response.ok ? response.blob() : undefined),
    () => undefined,
  );
  return picture?.type.startsWith('image/') ? picture : undefined;
}

/** A zip of a page that plays from disk, and the addresses of any pictures that it could not take. */
export async function zipOf(work: Work): Promise<{ zip: Blob; missing: string[] }> {
  const [{ strToU8, zipSync }, texts] = await Promise.all([
    import('fflate'),
    loadScripts(filesOf(work)),
  ]);
  const files = Object.fromEntries(filesOf(work).map((path, at) => [path, strToU8(texts[at])]));
  const paths = new Map<string, string>();
  const missing: string[] = [];

  async function copy(address: string): Promise<string> {
    if (!isPicture(address) || address.startsWith('data:')) return address;
    if (paths.has(address)) return paths.get(address)!;
    const picture = await fetchPicture(address);
    const path = picture
      ? `pictures/${paths.size + 1}.${/\/(\w+)/.exec(picture.type)![1]}`
      : address;
    if (picture) files[path] = new Uint8Array(await picture.arrayBuffer());
    else missing.push(address);
    paths.set(address, path);
    return path;
  }

  async function withCopies(design: Design): Promise<Design> {
    const attributes = { ...design.attributes };
    for (const { name, kind, option } of attributeFields(design.game)) {
      if (!holdsPictures(kind) || !attributes[name]) continue;
      const items = [];
      for (const item of itemsIn(option, attributes[name])!) items.push(await copy(item));
      attributes[name] = asList(items);
    }
    const messages = { ...design.messages, logo: await copy(design.messages?.logo ?? '') };
    return { ...design, attributes, messages };
  }

  const levels = [];
  for (const design of designsOf(work)) levels.push(await withCopies(design));
  files['index.html'] = strToU8(wholePage(isPack(work) ? { ...work, levels } : levels[0]));
  return { zip: new Blob([zipSync(files) as BlobPart], { type: 'application/zip' }), missing };
}
