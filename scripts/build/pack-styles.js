// What can be saved on a script's styles only once the whole script is known.
import { parseAst } from 'vite';
import { taggedIn } from './templates.js';

/** The bundler has renamed the tags, so a style sheet is told from markup by its first rule. */
const isStyle = ({ quasi }) => /^[^<]*\{/.test(quasi.quasis[0].value.raw);

/**
 * Moves the text of a bundle's `css` templates into one list at its start. Gzip looks only 32 KB
 * back for a repeat, and the features' styles lie further apart than that.
 */
export function gatherStyles(bundle) {
  const styles = [...taggedIn(parseAst(bundle))].filter(isStyle);
  const textOf = ({ start, end }) => bundle.slice(start, end);
  const texts = styles.map(({ quasi }) => quasi.quasis.map(({ value }) => value.cooked));
  const code = styles.reduceRight((rest, { start, end, tag, quasi }, index) => {
    const call = `${textOf(tag)}(${[`GATHERED_STYLES[${index}]`, ...quasi.expressions.map(textOf)]})`;
    return rest.slice(0, start) + call + rest.slice(end);
  }, bundle);
  return `const GATHERED_STYLES = ${JSON.stringify(texts)};\n${code}`;
}

/** Where there is no Lit, the tag `css` only joins the text, as a plain template does. */
export const plainStyles = (bundle, moduleIds) =>
  moduleIds.some((id) => id.endsWith('/css-tag.js')) ? bundle : bundle.replace(/\bcss(?=`)/g, '');

/** Names begin at `1a`, since a page's own `--_s` or `--_1` would be inherited. */
const FIRST_NAME = parseInt('1a', 36);

/** The kit's games, to which some of these are lent, are built from the modules and keep the names. */
export function shortenPrivateProperties(bundle) {
  const PRIVATE = /--_[\w-]+/g;
  const names = [...new Set(bundle.match(PRIVATE))];
  return bundle.replace(PRIVATE, (name) => `--_${(FIRST_NAME + names.indexOf(name)).toString(36)}`);
}
