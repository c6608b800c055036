import { tilesOf, topValue, type Tile } from '../../tiles/rules/world.js';
import type { ThreesWorld } from './cards.js';

/** Whether the latest move made a card higher than any before: no top card is older than it. */
export function isNewHighest(world: ThreesWorld): boolean {
  const top = topValue(world);
  return tilesOf(world).every(
    ({ id, value }) =>
      value < top || world.facts.some((fact) => fact.type === 'merged' && fact.id === id),
  );
}

/** Lower cards come too soon to be an event. */
const FIRST_FEAT = 12;

/** The card that the latest move made, if it is one to celebrate. */
export function featOf(world: ThreesWorld): Tile | undefined {
  const top = topValue(world);
  if (top < FIRST_FEAT || !isNewHighest(world)) return undefined;
  return tilesOf(world).find(({ value }) => value === top);
}
