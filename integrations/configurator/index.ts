// `<game-configurator>`. Its `games` attribute names kit games whose two files are beside the page.
import { fetchGame } from '../../components/catalogue/fetch-game.js';
import '../../components/index.js';
import { Configurator } from './configurator.js';

const tags = document.querySelector('game-configurator')?.getAttribute('games')?.split(' ') ?? [];

async function start(): Promise<void> {
  // One by one, so that they are offered in that order.
  for (const tag of tags) await fetchGame(tag).catch(console.error);
  customElements.define('game-configurator', Configurator);
}

start();
