// Takes out of CSS only what no parser reads, so it needs to know no property, at-rule or nesting.

/** Inside these, spaces and punctuation are content. */
const VERBATIM = /\/\*[^]*?\*\/|"(?:\\[^]|[^"\\])*"|'(?:\\[^]|[^'\\])*'|url\([^)'"]*\)|\\[^]/g;

/** An attribute's value that is one word needs no quotes. */
const QUOTED_WORD = /(\[[\w-]+~?=)'([a-z][\w-]*)'\]/g;

/** Holds the place of one of them. Like the mark below, it is in Unicode's private area. */
const HELD = '\ue000';

/** Stands for a template's expression, which counts as a word. */
export const EXPRESSION = '\ue001';

/** A space before a colon, or beside a star, means "inside". */
const tightSelector = (text) => text.replace(/ ?([,>]) ?|([:(]) | (\))/g, '$1$2$3');

/** A sum needs its spaces. A product does not. */
const tightDeclaration = (text) =>
  text.replace(/ ?([,*/!]) ?|([:(]) | (\))/g, '$1$2$3').replace(/(?<=[ :,(*/])(-?)0\./g, '$1.');

export function minifyCss(css) {
  const held = [];
  return css
    .replace(VERBATIM, (text) => {
      if (!text.startsWith('/*')) return held.push(text) && HELD;
      if (text.includes(EXPRESSION)) throw new Error(`An expression is in a comment: ${text}`);
      return ' ';
    })
    .replace(/[ \t\r\n]+/g, ' ')
    .replace(/ ?([^{};]*?) ?([{};]|$)/g, (_, text, end) => {
      const isDeclaration = end === ';' || end === '}';
      return (isDeclaration ? tightDeclaration(text) : tightSelector(text)) + end;
    })
    .replaceAll(';}', '}')
    .replaceAll(HELD, () => held.shift())
    .replace(QUOTED_WORD, '$1$2]');
}
