import { MOST_LEVELS } from '../../components/catalogue/design.js';
import { fetchGame } from '../../components/catalogue/fetch-game.js';
import { gameNamed } from '../../components/catalogue/games.js';
import { isTag } from '../../components/catalogue/tags.js';
import { tidy } from '../../components/core/text.js';
import { LEVEL_NUMBER } from './names.js';
import { readPairs, withoutPunctuation } from './pairs.js';

const asTag = (value: string): string => withoutPunctuation(tidy(value).toLowerCase(), isTag);

/** Fetches each game that an address names, and that this page does not hold. */
export async function fetchNamedGames(search: string): Promise<void> {
  const named = readPairs(search, ([, value]) => isTag(asTag(value)))
    .filter(([name]) => name.replace(LEVEL_NUMBER, '') === 'game')
    .map(([, value]) => asTag(value));
  const others = [...new Set(named)].filter((tag) => !gameNamed(tag));
  // An address with more is refused as it is read.
  if (others.length <= MOST_LEVELS) await Promise.all(others.map(fetchGame));
}
