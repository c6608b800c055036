// How the runner's courses end for a player who does nothing, and for one with human reactions.
import { playSeeds, scripted, standStill, summarise } from './runner-players.js';

console.table({
  'standing still': summarise(playSeeds(standStill, 200)),
  'scripted, 300 ms late': summarise(playSeeds(scripted, 200)),
});
