// Usage: npm run leaderboard -- [the server's flags, or one of the owner's commands]
import { LEADERBOARD } from './project.js';
import { ensureLeaderboard } from './setup/leaderboard.js';

ensureLeaderboard();
// npm runs a script in the project's root, and a file is named from where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');
// In this process, so that a signal reaches the server.
await import(`../${LEADERBOARD}/dist/cli.js`);
