import { at, cut, glue, INK, oval, paint, WHITE, type Artwork, type Piece } from './paper.js';

export const SKIN = { fair: '#ffd9b8', tan: '#e9b07f', brown: '#bd7f52', dark: '#8d5a3b' };

/** Pieces are placed from the middle of the head, whose radius is 17. The feet are 66 below. */
export interface Look {
  skin: string;
  coat: string;
  trousers?: string;
  mittens?: string;
  /** Under the whole figure, on the coat, and over the face. */
  behind?: Piece[];
  outfit?: Piece[];
  head: Piece[];
}

type Pair = readonly [leftX: number, leftY: number, rightX: number, rightY: number];

export interface Pose {
  hands: Pair;
  feet?: Pair;
  mood?: keyof typeof MOUTHS;
  /** How far the face, knees and boots turn to the right. */
  turn?: number;
  lean?: number;
  hop?: number;
  /** How far a still picture rocks, as it has no limbs to show the pose. */
  sway?: number;
}

const MOUTHS = {
  smile: 'M-5 7q5 3 10 0q-5 7-10 0',
  shout: 'M-6 6h12a6 7 0 0 1-12 0',
  gasp: oval(0, 10, 3.5, 4.5),
  dazed: oval(0, 10, 5, 2),
};

function face({ mood = 'smile' }: Pose): void {
  paint('#f4525255', oval(-10, 5, 3.6) + oval(10, 5, 3.6));
  if (mood === 'dazed') paint(INK, 'M-9-4l5 5m0-5l-5 5M4-4l5 5m0-5l-5 5', 1.8);
  else {
    paint(INK, oval(-6, -1, 2.3, 3.1) + oval(6, -1, 2.3, 3.1));
    paint(WHITE, oval(-5.3, -2.2, 0.9) + oval(6.7, -2.2, 0.9));
  }
  paint('#a8442f55', oval(0, 3, 2.4, 1.7));
  paint('#7d1f2e', MOUTHS[mood]);
  if (mood === 'shout') paint('#ff8b94', oval(0, 11, 3.2, 1.8));
}

export function drawPerson(look: Look, pose: Pose): void {
  const { skin, coat, trousers = '#3d3b5e', mittens = skin } = look;
  const { hands, feet = [-7, 62, 7, 62], turn = 0, lean = 0, hop = 0 } = pose;
  const leg = (side: number, x: number, y: number): void => {
    cut(trousers, `M${side * 6} 42Q${side * 3 + x / 2 + turn * 2.5} 51 ${x} ${y - 2}`, 9);
    cut(INK, `M${x - 7 + (turn || side * 2)} ${y + 4}a7 7.5 0 0 1 14 0z`);
  };
  const arm = (side: number, x: number, y: number): void => {
    const elbow = y < 0 ? `${side * 31} 8` : `${side * (17 - turn * 2) + x / 5 - turn * 2} 29`;
    cut(coat, `M${side * (11 - turn)} 21Q${elbow} ${x} ${y}`, 8);
    cut(mittens, oval(x, y, 5));
  };
  const figure = (): void => {
    glue(look.behind);
    arm(1, hands[2], hands[3]);
    leg(1, feet[2], feet[3]);
    leg(-1, feet[0], feet[1]);
    cut(coat, 'M-13 19q13-13 26 0l3 25q-16 6-32 0z');
    glue(look.outfit);
    arm(-1, hands[0], hands[1]);
    cut(skin, oval(0, 0, 17, 16));
    at(turn, 0, () => face(pose));
    glue(look.head);
  };
  at(0, -hop, () => at(0, -66, figure), lean);
}

/** A figure standing on its origin. */
export const person = (look: Look, pose: Pose): Artwork => ({
  box: [-46, -120, 92, 126],
  draw: () => drawPerson(look, pose),
});

export const STAND: Pose = { hands: [-20, 38, 20, 38] };

export const CHEER: Pose[] = [
  { hands: [-25, 14, 29, -6], sway: -0.05 },
  { hands: [-28, -11, 28, -11], feet: [-11, 61, 11, 61], mood: 'shout', hop: 5, sway: 0.07 },
];

export const FALL: Pose = { hands: [-27, -6, 30, 12], feet: [-12, 62, 20, 54], mood: 'dazed' };

export const GASP: Pose = { hands: [-17, 8, 17, 8], mood: 'gasp' };

export const SKID: Pose = { ...STAND, sway: -0.25 };

export const RUN_FRAMES = 8;

/** A frame of the run to the right. `effort` is 1 for a sprint, and less for a jog or a stroll. */
export function running(frame: number, effort: number): Pose {
  const angle = (frame * 2 * Math.PI) / RUN_FRAMES;
  const swing = Math.sin(angle) * 18 * effort;
  const lift = Math.cos(angle) * 12 * effort;
  return {
    hands: [-6 - swing, 35 - Math.abs(swing) / 3, 10 + swing, 33 - Math.abs(swing) / 3],
    feet: [swing - 3, 62 - Math.max(0, lift), 3 - swing, 62 + Math.min(0, lift)],
    turn: 4,
    lean: 0.13 * effort,
    hop: Math.abs(swing) / 4,
    sway: (lift - 4 * effort) / 110,
  };
}
