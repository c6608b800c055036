// Adds scripts from the loader's folder to the page.
import { complain, folder, nonce } from './settings.js';

declare const self: {
  trustedTypes?: { createPolicy<Rules>(name: string, rules: Rules): Rules };
};

/** The folder's query goes along, so that `?ver=2` renews every file. */
const addresses = {
  createScriptURL: (name: string): string => new URL(`${name}.js${folder!.search}`, folder).href,
};
const policy = self.trustedTypes?.createPolicy('arcade-loader', addresses) ?? addresses;

/** Scripts are fetched side by side, and run in the order in which they were added. */
export function addScript(name: string): void {
  if (!folder) return;
  const src = policy.createScriptURL(name);
  // The page or another copy of the loader may have added it.
  if ([...document.scripts].some((script) => script.src === `${src}`)) return;
  const onerror = (): void => complain(`cannot load ${src}`);
  const script = document.createElement('script');
  document.head.append(Object.assign(script, { src, nonce, async: false, onerror }));
}
