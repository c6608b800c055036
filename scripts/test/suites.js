import { ensureDependencies } from '../setup/dependencies.js';
import { ensureLeaderboard } from '../setup/leaderboard.js';
import { runInBrowser, runInNode } from './runners.js';

const elementsIn = (browser) => ({
  suffix: '.element.js',
  run: (files) => runInBrowser(browser, files),
  build: 'arcade',
});

const leaderboardOn = (database, suffix) => ({
  suffix,
  run: (files) => runInNode(files, { TEST_DATABASE: database }),
  needsChrome: true,
  build: 'browser',
  prepare: ensureLeaderboard,
});

/**
 * A suite is the files under `test/` with a suffix. `build` names the targets that they load, and
 * `prepare` installs what only they need.
 */
export const suites = {
  node: { suffix: '.test.js', run: runInNode },
  element: { ...elementsIn('chromium'), needsChrome: true },
  page: { suffix: '.page.js', run: runInNode, needsChrome: true, build: 'browser' },
  matrix: { suffix: '.matrix.js', run: runInNode, needsChrome: true, build: 'browser' },
  neighbours: {
    suffix: '.neighbours.js',
    run: runInNode,
    needsChrome: true,
    build: ['browser', 'modules'],
    prepare: () => ensureDependencies('test/neighbours'),
  },
  firefox: elementsIn('firefox'),
  webkit: elementsIn('webkit'),
  package: { suffix: '.package.js', run: runInNode, needsChrome: true, prepare: ensureLeaderboard },
  markdown: { suffix: '.markdown.js', run: runInNode, needsChrome: true, build: 'browser' },
  leaderboard: leaderboardOn('sqlite', ['.leaderboard.js', '.sqlite.js']),
  postgres: leaderboardOn('postgres', ['.leaderboard.js', '.postgres.js']),
  wordpress: { suffix: '.wordpress.js', run: runInNode, needsChrome: true, build: 'all' },
};

/** These need no more than Node and one browser. The long `matrix` runs only if files are named. */
export const defaultSuites = (filesNamed) => [
  'node',
  'element',
  'page',
  ...(filesNamed ? ['matrix'] : []),
];
