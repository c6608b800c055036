import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isHammer, slimHammer } from './scripts/build/hammer.js';
import { fromRoot } from './scripts/project.js';
import { countReporter } from './scripts/test/count-reporter.js';
import { launchers } from './scripts/test/launchers.js';
import { freePort } from './scripts/test/local-server.js';
import { dist } from './test/support/server.js';

const { TEST_BROWSER = 'chromium' } = process.env;

// Given "localhost" or 127.0.0.1 the runner listens on every interface.
const hostname = process.platform === 'linux' ? '127.0.0.2' : 'localhost';

const sourcesPlugin = {
  name: 'project-sources',
  /** Tests name a TypeScript module by its `.js` path, as the sources do. */
  resolveImport({ source, context }) {
    if (!/^\..*\.js$/.test(source)) return undefined;
    const typescript = source.replace(/js$/, 'ts');
    return existsSync(fromRoot(context.path, '..', typescript)) ? typescript : undefined;
  },
  transform: (context) => (isHammer(context.path) ? slimHammer(context.body) : undefined),
};

/** Serves the built script untouched by any plugin. */
function builtScript(context, next) {
  if (context.path !== '/dist/arcade.js') return next();
  context.type = 'text/javascript';
  context.body = readFileSync(join(dist, 'arcade.js'));
  return undefined;
}

/** Each test file has a page of its own, which would ask again for every one of some 300 modules. */
async function cacheModules(context, next) {
  await next();
  if (/^\/(components|node_modules)\//.test(context.path))
    context.set('cache-control', 'max-age=3600');
}

export default {
  files: 'test/**/*.element.js',
  hostname,
  port: await freePort(hostname),
  browsers: [launchers[TEST_BROWSER]()],
  // Real keys go to the page that has focus, so only one may be open.
  concurrency: 1,
  nodeResolve: { browser: true, exportConditions: ['browser', 'production'] },
  middleware: [cacheModules, builtScript],
  plugins: [sourcesPlugin, esbuildPlugin({ ts: true, tsconfig: fromRoot('tsconfig.json') })],
  reporters: [defaultReporter(), countReporter()],
  // Limits that only a hang reaches, however busy the machine is.
  testFramework: { config: { timeout: 30_000, forbidOnly: true } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};
