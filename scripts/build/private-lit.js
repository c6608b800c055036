// Lit announces itself in four globals and patches `Symbol`. A copy bundled into a script is
// nobody else's business, and must not mix with a Lit that the host page has of its own.
import { rewrite } from './rewrite.js';

const VERSION_LIST = [/\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/, 'void 0'];
const PAGE_HOOKS = [/\w+\.\w+(Polyfill|Hydrate)Support\b/g, '(void 0)'];

const EDITS = {
  '/lit-html/lit-html.js': [VERSION_LIST, PAGE_HOOKS],
  '/lit-element/lit-element.js': [VERSION_LIST, PAGE_HOOKS],
  '/reactive-element/reactive-element.js': [
    VERSION_LIST,
    PAGE_HOOKS,
    // Only decorators fill this metadata, and the elements use none.
    [/Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.litPropertyMetadata\?\?=new WeakMap/, ''],
    ['this[Symbol.metadata]', 'null'],
  ],
};

export function privateLitPlugin() {
  return {
    name: 'private-lit',
    transform(source, id) {
      const file = Object.keys(EDITS).find((ending) => id.endsWith(ending));
      if (!file) return null;
      // With those gone, a script that only shares an icon with the games need not hold Lit.
      return { code: rewrite(file, source, EDITS[file]), map: null, moduleSideEffects: false };
    },
  };
}
