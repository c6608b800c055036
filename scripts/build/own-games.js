// The kit checks a definition, and gives a game cells to pick and buttons to press. Our own games
// are checked whenever the tests load them and need neither, so their readers download none of it.
import { fromRoot } from '../project.js';

const PREFIX = '\0own-games:';

const IN_A_GAME = /\/components\/([^/]+-[^/]+|tiles)\//;
const KIT_ENTRY = /\/kit\/(index|rules)\.js$/;

const quoted = (path) => JSON.stringify(fromRoot('components', path));

const UNCHECKED = {
  index: `export { defineElement as defineGame } from ${quoted('element/register.ts')};`,
  rules: 'export const defineRules = (rules) => rules;',
};

export function ownGamesPlugin() {
  return {
    name: 'own-games',
    enforce: 'pre',
    resolveId(source, importer = '') {
      const [, entry] = KIT_ENTRY.exec(source) ?? [];
      return entry && IN_A_GAME.test(importer) ? PREFIX + entry : null;
    },
    load(id) {
      const entry = id.slice(PREFIX.length);
      if (!id.startsWith(PREFIX)) return null;
      return `export * from ${quoted(`kit/${entry}.ts`)};\n${UNCHECKED[entry]}`;
    },
    // Nothing runs as these load, so they stay out of a bundle that does not call them.
    transform: (code, id) =>
      /\/components\/(kit\/|features\/(picking|action-buttons))/.test(id)
        ? { code, map: null, moduleSideEffects: false }
        : null,
  };
}
