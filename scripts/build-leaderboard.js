// Usage: node scripts/build-leaderboard.js
// Builds the server, with the games' rules inside it and its pages beside it.
import { readFileSync } from 'node:fs';
import { build } from 'vite';
import { classicScript } from './build/classic-script.js';
import { NOTICES_FILE, thirdPartyNotices } from './build/notices.js';
import { writeFolder } from './build/output.js';
import { filesIn, fromRoot, LEADERBOARD, root } from './project.js';

const ENTRIES = {
  cli: 'cli',
  server: 'server',
  settings: 'settings',
  worker: 'replay/worker',
};

const SCRIPTS = {
  'arcade.js': 'components/index.ts',
  'arcade-leaderboard.js': 'components/leaderboard/index.ts',
  'try.js': `${LEADERBOARD}/pages/try.ts`,
  'admin/admin.js': `${LEADERBOARD}/pages/admin/admin.ts`,
};

const input = Object.fromEntries(
  Object.entries(ENTRIES).map(([name, path]) => [name, fromRoot(LEADERBOARD, `src/${path}.ts`)]),
);
const { output } = await build({
  root,
  configFile: false,
  logLevel: 'warn',
  build: {
    write: false,
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input,
      external: (id) => /^[@a-z][^\\]*$/.test(id) && !/^[a-z]:\//.test(id),
      // In one folder, so that each finds the worker and the pages beside it.
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});

const files = new Map(output.map(({ fileName, code }) => [fileName, code]));
for (const path of filesIn(`${LEADERBOARD}/pages`).filter((path) => !path.endsWith('.ts'))) {
  files.set(path.slice(LEADERBOARD.length + 1), readFileSync(fromRoot(path)));
}
for (const [name, entry] of Object.entries(SCRIPTS)) {
  files.set(`pages/${name}`, await classicScript(entry));
}
files.set('pages/icon.svg', readFileSync(fromRoot('demo/icon.svg')));
files.set('LICENSE', readFileSync(fromRoot('LICENSE')));
files.set(NOTICES_FILE, thirdPartyNotices());
writeFolder(fromRoot(LEADERBOARD, 'dist'), files);
