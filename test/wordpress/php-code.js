// Reads PHP with PHP's own tokeniser, so that a word in a comment or a string is never taken for code.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const TOKENISER = fileURLToPath(new URL('fixtures/tokens.php', import.meta.url));

const isComment = ({ kind }) => kind === 'T_COMMENT' || kind === 'T_DOC_COMMENT';
const isCode = (token) => !isComment(token) && !['T_WHITESPACE', 'T_OPEN_TAG'].includes(token.kind);

/** The comma-separated lists of tokens from `start` to the end of the brackets or the statement. */
export function listAt(tokens, start) {
  const list = [[]];
  let depth = 0;
  for (const token of tokens.slice(start)) {
    const { kind } = token;
    if (['(', '[', '{', 'T_CURLY_OPEN'].includes(kind)) depth++;
    if ([')', ']', '}'].includes(kind)) depth--;
    if (depth < 0 || (!depth && [';', 'T_CLOSE_TAG'].includes(kind))) break;
    if (!depth && kind === ',') list.push([]);
    else list.at(-1).push(token);
  }
  return list.filter(({ length }) => length);
}

/** A method's name has what it is called on in front, as in `$wpdb->query`. */
function callsIn(tokens) {
  return tokens.flatMap(({ kind, text, line }, at) => {
    const before = tokens[at - 1]?.kind;
    const isName = kind === 'T_STRING' || kind === 'T_NAME_FULLY_QUALIFIED';
    if (!isName || tokens[at + 1]?.kind !== '(' || ['T_FUNCTION', 'T_NEW'].includes(before)) {
      return [];
    }
    const isMethod = ['T_OBJECT_OPERATOR', 'T_DOUBLE_COLON'].includes(before);
    const name = isMethod ? tokens[at - 2].text + tokens[at - 1].text + text : text;
    return { name: name.replace(/^\\/, ''), isMethod, line, args: listAt(tokens, at + 2) };
  });
}

/** Takes code by its path, and gives each file's `path`, `text`, `tokens`, `comments` and `calls`. */
export function readPhp(files) {
  const input = JSON.stringify(files);
  const read = JSON.parse(execFileSync('php', [TOKENISER], { input, maxBuffer: Infinity }));
  return Object.entries(read).map(([path, rows]) => {
    const all = rows.map(([kind, text, line]) => ({ kind, text, line }));
    const tokens = all.filter(isCode);
    const comments = all
      .filter(isComment)
      .map(({ text, line }) => ({ text, lastLine: line + text.split('\n').length - 1 }));
    return { path, text: files[path], tokens, comments, calls: callsIn(tokens) };
  });
}

/** What is between the quotes, if these tokens are one string with no variable in it. */
export const literal = (tokens) =>
  tokens?.length === 1 && tokens[0].kind === 'T_CONSTANT_ENCAPSED_STRING'
    ? tokens[0].text.slice(1, -1)
    : undefined;

/** Whether a comment that ends on a line, or on the one above, matches. */
export const hasComment = ({ comments }, line, pattern) =>
  comments.some(({ text, lastLine }) => [line - 1, line].includes(lastLine) && pattern.test(text));
