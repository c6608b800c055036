import type { Random } from './random.js';

export type Status = 'playing' | 'won' | 'lost';

/** What ended a game before its own rules did: a limit, or the page. */
export type EndedBy = 'moves' | 'time' | 'page';

/** An id and any of a game's components. */
export type Entity<Components = object> = { readonly id: number } & Partial<Components>;

/** An entity that is known to have the components named by `Keys`. */
export type With<Components, Keys extends keyof Components> = Entity<Components> &
  Pick<Components, Keys>;

/** Something that just happened, for sound, animation and announcements. */
export interface Fact {
  type: string;
  id?: number;
  value?: number;
  x?: number;
  y?: number;
}

/** Resolved rule attributes. Reading them again as attributes gives the same values. */
export interface Options {
  readonly seed: string;
  readonly players?: number;
  readonly moves?: number | null;
  /** In seconds. */
  readonly time?: number | null;
  readonly 'goal-score'?: number | null;
}

/** Everything there is to know about a game, as data that survives `JSON.stringify`. */
export interface World<Components = object, Resources = object, O extends Options = Options> {
  readonly options: O;
  /** In id order, which is the order of creation. */
  entities: Entity<Components>[];
  nextId: number;
  resources: Resources;
  random: Random;
  /** What the latest input or step caused. */
  facts: Fact[];
  step: number;
  /** How many of the steps were not moves. */
  uncounted?: number;
  score: number;
  status: Status;
  over: boolean;
  reachedGoal: boolean;
  /** Whole milliseconds used of a time limit: game time, or in a turn-based game real time. */
  elapsed: number;
  endedBy?: EndedBy;
  /** It ended some time after its win. */
  playedOn?: true;
}

interface HasEntities<Components> {
  entities: Entity<Components>[];
}

export function create<Components>(
  world: HasEntities<Components> & { nextId: number },
  components: NoInfer<Partial<Components>>,
): Entity<Components> {
  const entity = { id: world.nextId++, ...components };
  world.entities.push(entity);
  return entity;
}

export function destroy(world: HasEntities<object>, entity: Entity): void {
  world.entities = world.entities.filter((other) => other !== entity);
}

/** The entities that have every named component, in id order. */
export function query<Components, Keys extends keyof Components>(
  world: HasEntities<Components>,
  ...keys: Keys[]
): With<Components, Keys>[] {
  let found = world.entities;
  for (const key of keys) found = found.filter((entity) => entity[key] !== undefined);
  return found as With<Components, Keys>[];
}

/** Wins the game the first time. It then waits for `continue`, unless it also ends. */
export function reachGoal(world: World): void {
  if (world.reachedGoal) return;
  world.reachedGoal = true;
  world.status = 'won';
}

/** Play can go no further. A game that reached its goal ends as won. */
export function end(world: World, by?: EndedBy): void {
  if (by) world.endedBy = by;
  if (world.reachedGoal && world.status === 'playing') world.playedOn = true;
  world.over = true;
  world.status = world.reachedGoal ? 'won' : 'lost';
}
