// Usage: npm start -- [--game FOLDER]… [Vite's options, such as --port 8080]
import { parseArgs } from 'node:util';
import { findKitGames, GAME_OPTION } from './build/kit-games.js';
import { ensureDependencies } from './setup/dependencies.js';
import { fail, run } from './setup/run.js';

const { values, tokens } = parseArgs({ options: GAME_OPTION, strict: false, tokens: true });
if (values.game.includes(true)) fail('--game needs a folder.');
const ours = tokens
  .filter(({ name }) => name === 'game')
  .flatMap(({ index, inlineValue }) => (inlineValue ? [index] : [index, index + 1]));
const forVite = process.argv.slice(2).filter((_, index) => !ours.includes(index));
const env = { ARCADE_KIT_GAMES: JSON.stringify(findKitGames(values.game)) };

ensureDependencies();
const served = run(process.execPath, ['node_modules/vite/bin/vite.js', ...forVite], env);
process.exitCode = served ? 0 : 1;
