// Gzip looks back only 32 KB, so it does better when modules of one kind stand together.
// The bundler still puts every module after those that it imports.
import { root } from '../project.js';

const KINDS = [
  /\/node_modules\//,
  /\/core\//,
  /\/rules\//,
  /\/cabinet\//,
  /\/page\/(?!text)/,
  /\/(styles|colours)\b/,
  /\/text\.ts$/,
];

/** Has the entry import its modules, kind by kind, before anything else. */
export function moduleOrderPlugin(entry, moduleIds) {
  const first = KINDS.flatMap((kind) =>
    moduleIds.filter((id) => kind.test(id.slice(root.length - 1))),
  );
  const imports = first.map((id) => `import ${JSON.stringify(id)};`).join('');
  return {
    name: 'module-order',
    enforce: 'post',
    transform: (source, id) => (id === entry ? { code: imports + source, map: null } : null),
  };
}
