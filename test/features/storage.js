import { part, stateOf, until } from '../host-pages/games.js';

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

export const keysOf = async (page, kind) =>
  Object.keys(await stored(page)).filter((key) => key.startsWith(`arcade-elements:${kind}:`));

export const bestOf = async (game) => +(await part(game, 'best').textContent()).replace(/\D/g, '');

/** Plays a tile game with real keys until it has scored more than before. */
export async function scoreMore(game) {
  await game.evaluate((element) => element.focus());
  const { score } = await stateOf(game);
  await until(async () => {
    // All four ways, since a bottom row of 2 4 2 4 can only go up.
    for (const key of 'asdw') await game.page().keyboard.press(key);
    return (await stateOf(game)).score > score;
  });
  return stateOf(game);
}
