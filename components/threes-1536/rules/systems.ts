import { below, pick } from '../../kit/rules.js';
import { place } from '../../tiles/rules/systems.js';
import { tilesOf, topValue } from '../../tiles/rules/world.js';
import { pointsOf, VALUES, type ThreesWorld } from './cards.js';

export function drawFromDeck({ random, resources }: ThreesWorld): number {
  if (!resources.deck.some(Boolean)) resources.deck = [4, 4, 4];
  const [ones, twos, threes] = resources.deck;
  const drawn = below(random, ones + twos + threes);
  const value = drawn < ones ? 1 : drawn < ones + twos ? 2 : 3;
  resources.deck[value - 1]--;
  return value;
}

/** Brings the announced card in at the trailing edge of a line that moved. */
export function spawn(world: ThreesWorld): void {
  const { facts, random, resources } = world;
  const edges = new Set(facts.filter(({ type }) => type === 'slid').map(({ value }) => value!));
  place(world, pick(random, [...edges]), pick(random, resources.next));
}

/** Announces the next card. */
export function draw(world: ThreesWorld): void {
  const top = topValue(world);
  if (top >= 48 && below(world.random, 21) === 0) {
    const bonuses = VALUES.filter((value) => value >= 6 && value <= top / 8);
    const first = below(world.random, Math.max(1, bonuses.length - 2));
    world.resources.next = bonuses.slice(first, first + 3);
  } else world.resources.next = [drawFromDeck(world)];
}

export function score(world: ThreesWorld): void {
  world.score = tilesOf(world).reduce((sum, { value }) => sum + pointsOf(value), 0);
}
