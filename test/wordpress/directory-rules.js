// The plugin directory's rules for PHP. Each takes a file from `readPhp()`, and gives what breaks it.
import { hasComment, listAt, literal } from './php-code.js';

export const SLUG = 'arcade-elements';

/** Plugin Check obeys a `phpcs:ignore` that names its sniff. Here it must give a reason too. */
function isExcused(file, line, sniff) {
  const names = String.raw`[\w., ]*\b${sniff}\b[\w., ]* -- \S`;
  const switches = file.comments.filter(
    ({ text, lastLine }) =>
      lastLine <= line && new RegExp(`phpcs:(enable|disable ${names})`).test(text),
  );
  return (
    hasComment(file, line, new RegExp(`phpcs:ignore ${names}`)) ||
    !!switches.at(-1)?.text.includes('phpcs:disable')
  );
}

const callsTo = ({ calls }, pattern) => calls.filter(({ name }) => pattern.test(name));
const anyOf = (names) => new RegExp(`^(${names.trim().split(/\s+/).join('|')})$`);
const textOf = (tokens = []) => tokens.map(({ text }) => text).join('');

function matching({ text }, pattern) {
  return text
    .split('\n')
    .flatMap((row, at) => (pattern.test(row) ? { line: at + 1, name: row.trim() } : []));
}

function guard({ path, tokens }) {
  const constant = path === 'uninstall.php' ? 'WP_UNINSTALL_PLUGIN' : 'ABSPATH';
  const check = String.raw`defined\('${constant}'\)`;
  const first = new RegExp(
    String.raw`^((declare|namespace|use)[^;]+;)*(${check}\|\||if\(!${check}\)\{)exit;`,
  );
  // Plugin Check looks no further down a file that has a namespace.
  const isEarly = tokens.find(({ text }) => text === 'defined')?.line <= 50;
  return first.test(textOf(tokens)) && isEarly ? [] : [{ line: 1, name: constant }];
}

/** How many arguments each takes, and which of them is a number. The last is the domain. */
const TRANSLATORS = [
  [/^(__|_e|esc_(html|attr)_[_e])$/, 2],
  [/^(_x|_ex|esc_(html|attr)_x|_n_noop)$/, 3],
  [/^_nx_noop$/, 4],
  [/^_n$/, 4, 2],
  [/^_nx$/, 5, 2],
];

const translations = (file) =>
  TRANSLATORS.flatMap(([pattern, count, number]) =>
    callsTo(file, pattern).map((call) => ({
      ...call,
      isWhole: call.args.length === count,
      texts: call.args.filter((_, at) => at !== number).map(literal),
    })),
  );

const placeholders = (text = '') =>
  text.replaceAll('%%', '').match(/%(\d+\$)?[-+0]?\d*(\.\d+)?[bcdeEfFgGosuxX]/g) ?? [];

const FORBIDDEN = anyOf(`
  create_function passthru proc_open exec shell_exec system popen move_uploaded_file str_rot13
  set_time_limit ini_set ini_alter dl error_reporting date date_default_timezone_set
  var_dump var_export print_r error_log trigger_error set_error_handler phpinfo debug_\\w*backtrace
  curl_\\w+ mysqli?_\\w+ parse_url strip_tags rand mt_rand srand mt_srand
  fopen fread fwrite fputs fclose fsockopen readfile unlink rename mkdir rmdir chmod chown touch
  is_writable load_plugin_textdomain query_posts wp_reset_query wp_redirect
`);

const ESCAPES = anyOf(`
  esc_(html|attr)(__|_x)? esc_url esc_js esc_textarea wp_kses\\w* absint intval count
  number_format wp_json_encode checked selected disabled get_submit_button wp_nonce_field
`);

/** Splits at these kinds of token, where they are in no brackets. */
function splitAt(tokens, ...kinds) {
  const marked = tokens.map((token) =>
    kinds.includes(token.kind) ? { ...token, kind: ',', was: token.kind } : token,
  );
  const restored = ({ was, ...token }) => (was ? { ...token, kind: was } : token);
  return listAt(marked, 0).map((part) => part.map(restored));
}

function isEscaped(tokens) {
  const [condition, ...rest] = splitAt(tokens, '?');
  if (rest.length) {
    const choices = rest.flatMap((part) => splitAt(part, ':'));
    return [...choices, ...(rest[0][0].kind === ':' ? [condition] : [])].every(isEscaped);
  }
  return splitAt(tokens, '.').every((part) => {
    const [{ kind, text }] = part;
    if (kind === '(') return isEscaped(part.slice(1, -1));
    if (text === 'sprintf') return listAt(part, 2).every(isEscaped);
    const isPlain = ['T_CONSTANT_ENCAPSED_STRING', 'T_LNUMBER', 'T_INT_CAST'].includes(kind);
    return isPlain || ESCAPES.test(text);
  });
}

function unescapedOutput(file) {
  const echoes = file.tokens.flatMap(({ kind, text, line }, at) =>
    ['T_ECHO', 'T_PRINT'].includes(kind)
      ? { name: text, line, args: listAt(file.tokens, at + 1) }
      : [],
  );
  const deaths = callsTo(file, /^wp_die$/).map((call) => ({
    ...call,
    args: call.args.slice(0, 2),
  }));
  return [...echoes, ...deaths, ...callsTo(file, /^v?printf$/)]
    .flatMap(({ name, line, args }) =>
      args.filter((arg) => !isEscaped(arg)).map(([first]) => ({ name, line, at: first.line })),
    )
    .concat(callsTo(file, /^_ex?$/).map((call) => ({ ...call, at: call.line })))
    .filter(({ line, at }) => ![line, at].some((each) => isExcused(file, each, 'EscapeOutput')));
}

/** The only variables that a query may hold are the names of tables that `$wpdb` knows. */
function unpreparedQueries(file) {
  const isSafe = (query) =>
    textOf(query).startsWith('$wpdb->prepare(') ||
    query.every(({ kind, text }, at) =>
      kind === 'T_VARIABLE' ? text === '$wpdb' : kind !== '(' || !at,
    );
  return callsTo(file, /^\$wpdb->(prepare|query|get_(var|col|row|results))$/).filter(
    ({ line, args: [query = []] }) =>
      !isSafe(query) && ![line, query[0].line].some((at) => isExcused(file, at, 'PreparedSQL')),
  );
}

const CLEANERS = /(isset|empty|absint|intval|sanitize_key|\(int\))\(?$|\w\(wp_unslash\($/;

const rawInput = (file) =>
  file.tokens
    .filter(
      ({ kind, text }, at) =>
        kind === 'T_VARIABLE' &&
        /^\$_(GET|POST|REQUEST|COOKIE|SERVER|FILES)$/.test(text) &&
        !CLEANERS.test(textOf(file.tokens.slice(Math.max(0, at - 4), at))) &&
        !/^array_map\(.*,wp_unslash\($/.test(textOf(file.tokens.slice(Math.max(0, at - 6), at))),
    )
    .filter(({ line }) => !isExcused(file, line, 'ValidatedSanitizedInput'))
    .map(({ text, line }) => ({ name: text, line }));

/** These make a name that the whole site shares. */
const NAMERS = anyOf(`
  define (add|update)_(site_)?option set_(site_)?transient register_rest_route add_shortcode
  wp_(register|enqueue)_(script|style) do_action apply_filters
`);

function unprefixed(file) {
  const declares = file.tokens.some(({ kind }) =>
    ['T_FUNCTION', 'T_CLASS', 'T_CONST'].includes(kind),
  );
  const isOurs = /^namespace ArcadeElements(\\\w+)*;$/m.test(file.text);
  return callsTo(file, NAMERS)
    .filter(({ args }) => !/^arcade/i.test(literal(args[0]) ?? 'arcade'))
    .filter(({ line }) => !isExcused(file, line, 'PrefixAllGlobals'))
    .concat(declares && !isOurs ? { line: 1, name: 'namespace' } : []);
}

export const RULES = {
  'begins by refusing direct access': guard,
  'translates literal strings, in the plugin’s domain': (file) =>
    translations(file).filter(
      ({ isWhole, texts }) => !isWhole || !texts.every(Boolean) || texts.at(-1) !== SLUG,
    ),
  'tells translators what each placeholder is': (file) =>
    translations(file).filter(
      ({ texts, line }) =>
        texts.flatMap(placeholders).length && !hasComment(file, line, /translators:/i),
    ),
  'numbers the placeholders of a text that has several': (file) =>
    translations(file).filter(({ texts }) =>
      texts.map(placeholders).some((all) => all.length > 1 && !all.every((one) => /\$/.test(one))),
    ),
  'calls no forbidden function': (file) =>
    callsTo(file, FORBIDDEN).filter(
      ({ line }) => !isExcused(file, line, '(Alternative|Development|Discouraged)Functions'),
    ),
  'escapes what it prints': unescapedOutput,
  'prepares its queries': unpreparedQueries,
  'unslashes and cleans what a request brings': rawInput,
  'keeps its names apart from other plugins’': unprefixed,
  'gives each route a permission callback': (file) =>
    callsTo(file, /^register_rest_route$/).filter(
      ({ args }) =>
        /'callback'/.test(textOf(args[2])) && !/'permission_callback'/.test(textOf(args[2])),
    ),
  'cleans each setting that it registers': (file) =>
    callsTo(file, /^register_setting$/).filter(({ args }) => !/sanitize/.test(textOf(args[2]))),
  'names no local address': (file) =>
    matching(file, /https?:\/\/(localhost|127\.0\.0\.1|\S*\.local\b)/),
  'loads no script, style or picture from elsewhere': (file) => [
    ...callsTo(file, /^wp_(register|enqueue)_(script|style)$/).filter(({ args }) =>
      /^['"](https?:)?\/\//.test(textOf(args[1])),
    ),
    ...matching(file, /<script\b[^>]*\ssrc=|<link\b[^>]*stylesheet|<img\b[^>]*\ssrc=\W*https?:/),
  ],
  'leaves updates and the upload filter to WordPress': (file) =>
    matching(file, /site_transient_update_|auto_update_plugin|ALLOW_UNFILTERED_UPLOADS/),
};
