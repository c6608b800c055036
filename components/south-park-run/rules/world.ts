import type { Options, With, World } from '../../kit/rules.js';
import type { Heading } from './actions.js';

export interface RunnerOptions extends Options {
  /** The length of the course in yards. */
  readonly size: number;
  readonly difficulty: 'easy' | 'normal' | 'hard';
  readonly throwing: boolean;
  readonly rescue: boolean;
  readonly collect: number;
  readonly 'goal-score': number | null;
  /** A drawn course: its rows, split by `/`. */
  readonly position: string | null;
}

export type Ending = 'finish' | 'hp' | 'friend';

/** A place on the ground, in eighths of a pixel of the scene. */
export interface Point {
  x: number;
  y: number;
}

/** The velocity is that of the latest step, so a view can interpolate. */
export interface Body extends Point {
  vx: number;
  vy: number;
}

export interface RunnerComponents {
  body: Body;
  player: {
    heading: Heading;
    hp: number;
    /** Ticks until the player is up again, and until a cow can hurt again. */
    fallen: number;
    immune: number;
    /** Ticks spent in poop. */
    mired: number;
  };
  cow: {
    /** An index in `BREEDS`. */
    breed: number;
    /** 1 for right, -1 for left. */
    facing: number;
    /** Ticks left of the skid that comes before it turns back. */
    skid: number;
  };
  poop: true;
  /** Treats of one trail, or of one column of a drawing, have the same number and look alike. */
  treat: number;
  /** The ticks since a treat was collected, from 1. */
  taken: number;
  /** Which of the `LOOKS` a guest has. */
  guest: number;
  /** While `coming`, the friend is signalled but not yet in the scene. */
  friend: 'coming' | 'wandering' | 'safe';
  carried: true;
  /** A thrown guest: the id of its cow, and the ticks until it gets there. */
  flight: { target: number; ticks: number };
  /** What is left of a cow, and the look of the guest who bounces off it. */
  burst: { age: number; look: number };
}

export type Thing<Keys extends keyof RunnerComponents = never> = With<
  RunnerComponents,
  'body' | Keys
>;

export interface RunnerResources {
  yardsLeft: number;
  bursts: number;
  rescues: number;
  collected: number;
  /** How many treats, or columns of a drawn course, have been put down. */
  laid: number;
  /** How far across the road the friend is to come in, for each `F` that he has not yet answered. */
  calls: number[];
  ending: Ending | null;
  /** The looks not yet seen in this round, so that neighbours differ. */
  looks: number[];
  /** The step of each next arrival. A player cannot see these, so the bot does not read them. */
  due: { cow: number; poop: number; guest: number; friend: number };
}

export type RunnerWorld = World<RunnerComponents, RunnerResources, RunnerOptions>;

/** The part of a world that says what is where, and under which rules. */
export type Street = Pick<RunnerWorld, 'entities' | 'options'>;

/** Whatever has one of the runner's components also has a body. */
export const all = <Key extends keyof RunnerComponents>(street: Street, key: Key): Thing<Key>[] =>
  street.entities.filter((entity) => entity[key] !== undefined) as Thing<Key>[];

export const playerOf = (street: Street): Thing<'player'> =>
  street.entities.find(({ player }) => player) as Thing<'player'>;

export const friendOf = (street: Street): Thing<'friend'> | undefined =>
  street.entities.find(({ friend }) => friend) as Thing<'friend'>;

export const loadOf = (street: Street): Thing<'carried'> | undefined =>
  street.entities.find(({ carried }) => carried) as Thing<'carried'>;
