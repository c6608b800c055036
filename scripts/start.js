// Usage: npm start -- [Vite's options, such as --port 8080]
import { ensureDependencies } from './setup/dependencies.js';
import { run } from './setup/run.js';

ensureDependencies();
const served = run(process.execPath, ['node_modules/vite/bin/vite.js', ...process.argv.slice(2)]);
process.exitCode = served ? 0 : 1;
