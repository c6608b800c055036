// Who plays each part: the page's own faces, or else our figures.
import { indexes } from '../../core/grid.js';
import type { Stage } from '../../kit/index.js';
import { cow } from '../art/cow.js';
import { figureOf, type Figure, type Size } from '../art/faces.js';
import { GUESTS } from '../art/guests.js';
import { friend, runner } from '../art/heroes.js';
import type { Artwork } from '../art/paper.js';
import { person, SKID, type Pose } from '../art/person.js';
import { poop, sweet } from '../art/props.js';
import { facesOf, type Role } from '../parts.js';

/** The room that the rules give a part, the size of our figure, how many we have, and their drawing. */
type Part = [
  room: Size,
  size: Size,
  kinds: number,
  draw: (kind: number, pose: Pose, frame: number) => Artwork,
];

const PARTS: Record<Role, Part> = {
  hero: [
    [110, 104],
    [44, 96],
    1,
    (_, pose, frame) => person(runner([0, 3, 5, 3][frame % 4]), pose),
  ],
  'friend-face': [[76, 76], [44, 96], 1, (_, pose) => friend(pose)],
  herd: [
    [140, 100],
    [135, 96],
    3,
    (breed, pose, frame) => cow(breed, pose === SKID ? undefined : frame),
  ],
  crowd: [[64, 88], [44, 84], GUESTS.length, (look, pose) => person(GUESTS[look], pose)],
  hazards: [[70, 52], [70, 34], 1, (_, __, frame) => poop(frame)],
  treats: [[46, 46], [46, 28], 4, sweet],
};

export interface Actor extends Figure {
  /** Tells its sprites from those of the others. */
  name: string;
  own?: boolean;
}

interface Company {
  /** A picture that has not loaded leaves a gap. */
  own: (Actor | undefined)[];
  ours: Actor[];
}

/** One of a part's actors. Ours go by `kind`, and the page's take turns by `turn`. */
export type Cast = (role: Role, kind?: number, turn?: number) => Actor;

/** It holds until the settings change or another picture loads. */
export function castOf(stage: Stage): Cast {
  const actors: Partial<Record<Role, Company>> = {};

  function recruit(role: Role): Company {
    const [room, size, kinds, draw] = PARTS[role];
    return {
      own: facesOf(stage, role).map((face, index) => {
        const figure = figureOf(face, room);
        return figure && { name: index + role, own: true, ...figure };
      }),
      ours: indexes(kinds).map((kind) => ({
        name: role + kind,
        size,
        draw: (pose, frame) => draw(kind, pose, frame),
      })),
    };
  }

  return (role, kind = 0, turn = kind) => {
    const { own, ours } = (actors[role] ??= recruit(role));
    return own[turn % (own.length || 1)] ?? ours[kind % ours.length];
  };
}
