// Hammer ships as one UMD function that overwrites `window.Hammer`, calls a page's AMD `define`
// and cannot be tree-shaken. This turns it into an ES module with no effect on import, holding
// what the games use: a Manager that follows pointer events and reports how far they have gone.
import { createHash } from 'node:crypto';
import { parseAst } from 'vite';
import { rewrite } from './rewrite.js';

const REVIEWED_SHA256 = '185d66a4f941caf992fe9286a13df786eaee26577f7280be19184fd9aba14397';

const EXPORTS = 'export default { Manager, PointerEventInput };';

/** The classes to keep, each with the methods that it can do without. */
const CLASSES = {
  Input: [],
  PointerEventInput: [],
  Manager: ['set', 'get', 'add', 'remove', 'off', 'stop', 'recognize'],
};

/** Variables that probe the browser or warn of deprecation as soon as they are evaluated. */
const PROBES = /^(SUPPORT_|TEST_ELEMENT|\w+_TOUCH_ACTION|TOUCH_ACTION_MAP|freeGlobal|extend|merge)/;

/** Removes the calls to what is left out; the bundler then drops the helpers nobody calls. */
const EDITS = [
  ['var assign;', 'var assign = Object.assign;'],
  ['assign({}, Hammer.defaults, options || {})', 'options'],
  ['createInputInstance(this)', 'new this.options.inputClass(this, inputHandler)'],
  [/this\.touchAction\b[^;]*;/g, ''],
  [/(this\.element && )?toggleCssProps\(this, \w+\);/g, ''],
  [/if \(this\.options\.domEvents\) \{[^]*?triggerDomEvent\(event, data\);\s*\}/, ''],
  [/each\((this\.options|this|manager)\.recognizers,[^]*?\}(, this)?\);/g, ''],
  [/manager\.recognize\(input\);|this\.stop\(true\);/g, ''],
  ['IE10_POINTER_TYPE_ENUM[ev.pointerType] || ', ''],
  // Of all that it works out of a gesture, the games read only how far it has gone.
  [
    /var pointersLength = pointers\.length;[^]*?input\.target = target;/,
    'input.center = getCenter(pointers); computeDeltaXY(session, input);',
  ],
  [/(?<=function each\(obj, iterator, context\) \{)/, 'return obj.forEach(iterator);'],
  // A second finger calls a gesture off, so only the first one's way is needed.
  [/(?<=function getCenter[^]*?if \()pointersLength === 1/, 'true'],
  [
    / \|\| prevInput\.eventType === INPUT_END|prevDelta\.[xy] \+ |prevDelta = session\.prevDelta = [^;]*;/g,
    '',
  ],
  [/if \(manager\.element\) \{\s*manager\.session\.prevInput = input;\s*\}/, ''],
  ['boolOrFn(manager.options.enable, [manager])', 'true'],
  [/this\.(ev(Target|Win) &&|(oldCssProps|recognizers|target|options\.inputTarget) =) [^;]*;/g, ''],
  [/data\.preventDefault = function\(\) \{[^}]*\};/, ''],
];

/** The class that `inherit(X, Base, {…})` or `X.prototype = {…}` fills, and its methods. */
function prototypeOf({ expression }) {
  if (expression?.callee?.name === 'inherit') {
    return { name: expression.arguments[0].name, methods: expression.arguments[2] };
  }
  if (expression?.left?.property?.name === 'prototype') {
    return { name: expression.left.object.name, methods: expression.right };
  }
  return {};
}

function keptText(statement, source) {
  const textOf = (node) => source.slice(node.start, node.end);
  if (statement.type === 'FunctionDeclaration') return textOf(statement);
  if (statement.type === 'VariableDeclaration') {
    return PROBES.test(statement.declarations[0].id.name) ? '' : textOf(statement);
  }
  const { name, methods } = prototypeOf(statement);
  if (!CLASSES[name]) return '';
  const kept = methods.properties.filter(({ key }) => !CLASSES[name].includes(key.name));
  return textOf(statement).replace(textOf(methods), () => `{${kept.map(textOf).join(',\n')}}`);
}

export function slimHammer(source) {
  if (createHash('sha256').update(source).digest('hex') !== REVIEWED_SHA256) {
    throw new Error('hammerjs has changed: review scripts/build/hammer.js and update its checksum');
  }
  const statements = parseAst(source).body[0].expression.callee.body.body;
  const kept = statements.map((statement) => keptText(statement, source)).join('\n');
  return `${rewrite('hammerjs', kept, EDITS)}\n${EXPORTS}\n`;
}

export const isHammer = (path) => /\/hammerjs\/hammer\.js(\?|$)/.test(path);

export function hammerPlugin() {
  return {
    name: 'slim-hammer',
    enforce: 'pre',
    transform: (source, id) => (isHammer(id) ? { code: slimHammer(source), map: null } : null),
  };
}
