import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';

/** A game's folder is named after its tag, and only tags have a hyphen. */
const games = readdirSync(new URL('components', import.meta.url)).filter((name) =>
  name.includes('-'),
);

/** Stops `files` from importing the named folders of `components/`, and any further patterns. */
function forbidImports(files, folders, ...more) {
  const group = folders.map((folder) => `**/${folder}/**`);
  const patterns = [{ group, message: 'Imports run one way: game → tiles or shell → core.' }];
  return {
    files,
    rules: { 'no-restricted-imports': ['error', { patterns: [...patterns, ...more] }] },
  };
}

const views = {
  regex: '^(lit|hammerjs)|^\\.\\./[^/]+$|/view/',
  message: 'Rules know nothing of the page.',
};

export default defineConfig(
  globalIgnores(['dist', 'site', '.cache']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommended, lit['flat/recommended'], wc['flat/recommended']],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  forbidImports(['components/core/**'], [...games, 'tiles', 'shell'], views),
  forbidImports(['components/shell/**'], [...games, 'tiles']),
  forbidImports(['components/tiles/**'], games),
  forbidImports(['components/tiles/rules/**'], [...games, 'shell'], views),
  ...games.flatMap((game) => {
    const others = games.filter((other) => other !== game);
    return [
      forbidImports([`components/${game}/**`], others),
      forbidImports([`components/${game}/rules/**`], [...others, 'shell'], views),
    ];
  }),
  {
    // A recording must replay alike everywhere, so rules may not read chance or time.
    files: ['components/core/**', 'components/*/rules/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'globalThis'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
