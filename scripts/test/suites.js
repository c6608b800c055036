import { runInBrowser, runInNode } from './runners.js';

const elementsIn = (browser) => ({
  suffix: '.element.js',
  run: (files) => runInBrowser(browser, files),
});

/** A suite is the files under `test/` with one suffix. `build` names the targets that they load. */
export const suites = {
  node: { suffix: '.test.js', run: runInNode },
  element: { ...elementsIn('chromium'), needsChrome: true },
  page: { suffix: '.page.js', run: runInNode, needsChrome: true, build: 'browser' },
  firefox: elementsIn('firefox'),
  webkit: elementsIn('webkit'),
  package: { suffix: '.package.js', run: runInNode, needsChrome: true },
  markdown: { suffix: '.markdown.js', run: runInNode, needsChrome: true, build: 'browser' },
  wordpress: { suffix: '.wordpress.js', run: runInNode, needsChrome: true, build: 'all' },
};

/** What needs no more than Node and one browser. */
export const defaultSuites = ['node', 'element', 'page'];
