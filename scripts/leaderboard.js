// Usage: npm run leaderboard -- [the server's flags, or one of the owner's commands]
import { LEADERBOARD } from './project.js';
import { ensureLeaderboard } from './setup/leaderboard.js';

ensureLeaderboard();
// npm runs a script in the project's root, and a file is named from where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');
// npm passes a signal on only to its shell, which goes and would leave the server running.
const shell = process.ppid;
setInterval(() => process.ppid === shell || process.kill(process.pid), 250).unref();
// In this process, so that a signal reaches the server.
await import(`../${LEADERBOARD}/dist/cli.js`);
