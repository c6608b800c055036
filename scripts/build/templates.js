// Minifiers leave the text of html`` and css`` templates alone.
import { minifyHTMLLiterals } from 'minify-literals';

/** In SVG, an element whose slash is dropped takes in the ones after it. */
const minifyOptions = { keepClosingSlash: true };

export function templatesPlugin() {
  return {
    name: 'minify-templates',
    enforce: 'post',
    async transform(source, fileName) {
      const hasTemplates = fileName.endsWith('.ts') && /\b(css|html|svg)`/.test(source);
      const minified =
        hasTemplates && (await minifyHTMLLiterals(source, { fileName, minifyOptions }));
      return minified ? { code: minified.code, map: null } : null;
    },
  };
}
