// Minifiers leave the text of html``, svg`` and css`` templates alone. This strips their comments
// and the white space that cannot change what is drawn.
import { parseAst } from 'vite';

/** Stands for a `${…}` while a template's text is handled as one string. */
const HOLE = '\uE000';
const SPACE = /[ \t\r\n]+/g;
const QUOTED = `"[^"]*"|'[^']*'`;

/** Space beside these tags is never drawn; beside any other it may part two words. */
const BLOCKS =
  'div|p|ul|ol|li|dl|dt|dd|h[1-6]|header|footer|section|nav|dialog|table|thead|tbody|tr|th|td|' +
  'g|defs|path|rect|circle|ellipse|line|polyline|polygon|use|stop';
const BESIDE_BLOCK = new RegExp(` ?(</?(?:${BLOCKS})(?=[ />])(?:${QUOTED}|[^>])*>) ?`, 'g');
const TAG = new RegExp(`</?[a-z](?:${QUOTED}|[^>])*>`, 'gi');
const CSS_COMMENT_OR_STRING = new RegExp(`/\\*[^]*?\\*/|(${QUOTED})`, 'g');

/** Applies `change` to the stretches of `text` that are not in quotes. */
function outsideQuotes(text, change) {
  const pieces = text.split(new RegExp(`(${QUOTED})`));
  return pieces.map((piece, index) => (index % 2 ? piece : change(piece))).join('');
}

export function minifyCss(text) {
  return outsideQuotes(text.replace(CSS_COMMENT_OR_STRING, '$1'), (code) =>
    code
      .replace(SPACE, ' ')
      .replace(/ ?([{};,>/!]) ?/g, '$1')
      .replace(/([:(]) | (\))/g, '$1$2')
      .replace(/([ :,(/-])0\.(?=\d)/g, '$1.')
      .replaceAll(';}', '}'),
  ).trim();
}

export function minifyMarkup(text) {
  if (/<(pre|textarea)\b/.test(text)) return text;
  return text
    .replace(/<!--[^]*?-->/g, '')
    .replace(/[ \t]*[\r\n][ \t\r\n]*/g, ' ')
    .replace(TAG, (tag) => tag.replace(/ >$/, '>').replace(/" \/>$/, '"/>'))
    .replace(BESIDE_BLOCK, '$1');
}

const MINIFIERS = new Map([
  ['css', minifyCss],
  ['html', minifyMarkup],
  ['svg', minifyMarkup],
]);

function* taggedTemplates(node) {
  if (node.type === 'TaggedTemplateExpression' && MINIFIERS.has(node.tag.name)) yield node;
  for (const child of Object.values(node)) {
    if (child && typeof child === 'object') yield* taggedTemplates(child);
  }
}

export function minifyTemplates(code) {
  const edits = [...taggedTemplates(parseAst(code))].flatMap(({ tag, quasi: { quasis } }) => {
    const text = quasis.map(({ value }) => value.raw).join(HOLE);
    const pieces = MINIFIERS.get(tag.name)(text).split(HOLE);
    if (pieces.length !== quasis.length) {
      throw new Error(`A comment in a ${tag.name} template holds an expression: ${text}`);
    }
    return quasis.map(({ start, end }, index) => ({ start, end, text: pieces[index] }));
  });
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce(
      (result, { start, end, text }) => result.slice(0, start) + text + result.slice(end),
      code,
    );
}

export function templatesPlugin() {
  return {
    name: 'minify-templates',
    enforce: 'post',
    transform(code, id) {
      const hasTemplates = id.endsWith('.ts') && /\b(css|html|svg)`/.test(code);
      return hasTemplates ? { code: minifyTemplates(code), map: null } : null;
    },
  };
}
