import { tilesOf, topValue } from '../../tiles/rules/world.js';
import type { ThreesWorld } from './cards.js';

/** Whether the latest move made a card higher than any before: no top card is older than it. */
export function isNewHighest(world: ThreesWorld): boolean {
  const top = topValue(world);
  return tilesOf(world).every(
    ({ id, value }) =>
      value < top || world.facts.some((fact) => fact.type === 'merged' && fact.id === id),
  );
}
