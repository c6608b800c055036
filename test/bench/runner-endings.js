// How the runner's courses end for a player who does nothing, and for one with human reactions.
import { DIFFICULTIES, playSeeds, scripted, standStill, summarise } from './runner-players.js';

const rows = DIFFICULTIES.flatMap((difficulty) => [
  [`${difficulty}, standing still`, summarise(playSeeds(standStill, 200, { difficulty }))],
  [`${difficulty}, scripted`, summarise(playSeeds(scripted, 200, { difficulty }))],
]);
console.table(Object.fromEntries(rows));
