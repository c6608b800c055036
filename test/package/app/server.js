// Imports every entry with no DOM, then checks a score as a server would.
import { createGame, replay } from 'arcade-elements/engine';

for (const entry of process.argv.slice(2)) await import(entry);

const game = createGame('game-2048', { position: '8 8 ./. . ./. . .', seed: 'demo' });
game.input('left');
console.log(replay(game.recording).state.score);
