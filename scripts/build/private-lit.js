// Lit announces itself in four globals and patches `Symbol`. A copy bundled into a script is
// nobody else's business, and must not mix with a Lit that the host page has of its own.
import { rewrite } from './rewrite.js';

const VERSION_LIST = [/\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/, 'void 0'];
const PAGE_HOOKS = [/\w+\.\w+(Polyfill|Hydrate)Support\b/g, '(void 0)'];

/** What is left of `css` works as it did in every browser that the games support. */
const CSS_TAG = [
  // All of them adopt style sheets.
  [/\w+\.ShadowRoot&&.*?"replace"in CSSStyleSheet\.prototype/, 'true'],
  // These two refuse a mistake in our own source, which the element tests run with all of Lit.
  [/if\(this\._\$cssResult\$=!0,.*?instead\."\);/, ''],
  [/\((\w+)=>\{if\(!0===\1\._\$cssResult\$\).*?security\."\)\}\)/, ''],
  // Each result keeps its own sheet. This is a second cache, for a template that is run twice.
  [
    /get styleSheet\(\)\{.*?(?=toString)/,
    'get styleSheet(){if(!this.o)(this.o=new CSSStyleSheet).replaceSync(this.cssText);return this.o}',
  ],
];

const EDITS = {
  '/reactive-element/css-tag.js': CSS_TAG,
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
      // With those gone, a script that takes only `css` from Lit need not hold the rest.
      return { code: rewrite(file, source, EDITS[file]), map: null, moduleSideEffects: false };
    },
  };
}
