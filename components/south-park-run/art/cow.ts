import {
  at,
  CREAM,
  cut,
  glue,
  GOLD,
  INK,
  oval,
  paint,
  PINK,
  RED,
  WHITE,
  type Artwork,
  type Piece,
} from './paper.js';
import { RUN_FRAMES } from './person.js';

/** `marks` are placed from the middle of the body, `horns` and `forelock` from that of the head. */
interface Breed {
  hide: string;
  /** The colour of the far legs, the ears and the tuft of the tail. */
  dark: string;
  marks: Piece[];
  horns: string;
  forelock: Piece[];
}

/** In the order of the rules' `BREEDS`. */
const BREEDS: Breed[] = [
  // Holstein
  {
    hide: WHITE,
    dark: '#4a4560',
    marks: [
      [
        INK,
        'M-30-24q-6 22 12 20t10-22zM-46-4q16-2 13 12q-2 7-9 8q-6-8-4-20M2 8q4-16 18-10t2 18t-20-8',
      ],
    ],
    horns: 'M-9-13q-12-4-8-18q3 9 12 10h10q9-1 12-10q4 14-8 18z',
    forelock: [[INK, 'M-8-18q0-9 6-5q4-7 6 0q7-2 4 6q-8 4-16-1']],
  },
  // Highland
  {
    hide: '#dd7d2e',
    dark: '#a9531b',
    marks: [
      ['#c7681f', 'M-47 0l-2 30l9-7l4 11l8-10l6 11l7-11l7 11l6-11l8 10l5-11l9 8l5-12l6-19z'],
      ['#ee9a48', 'M-44-12l-2 20l9-8l5 11l7-11l7 12l7-12l7 11l6-11l8 9l14-30q-44-16-68 9'],
    ],
    horns: 'M-9-10q-28 0-24-28q6 17 26 18h14q20-1 26-18q4 28-24 28z',
    forelock: [['#ee9a48', 'M-19-1q-2-22 19-22t19 22l-6-8l-4 4l-5-6l-4 9l-5-9l-5 6l-4-5z']],
  },
  // Longhorn
  {
    hide: '#5d3a31',
    dark: '#3b2422',
    marks: [
      ['#5d3a31', oval(20, -14, 22, 19)],
      [CREAM, oval(-28, -8, 8, 6) + oval(-14, 5, 4) + oval(-33, 7, 3) + oval(-11, -14, 3)],
    ],
    horns: 'M-9-10q-14-6-26-4t-13-17q5 10 16 8t26 3h12q15-5 26-3t16-8q-1 19-13 17t-26 4z',
    forelock: [
      [INK, 'M-13-14L-1-8M15-14L4-8', 3.5],
      [GOLD, 'M-1 16a5 6 0 1 0 9 0', 2.2],
    ],
  },
];

function head({ hide, dark, horns, forelock }: Breed): void {
  cut(dark, 'M-12-9q-14-6-19 4q9 8 20 2zM12-9q14-6 19 4q-9 8-20 2z');
  cut(CREAM, horns);
  cut(hide, oval(0, -2, 17, 19));
  cut(WHITE, oval(-6, -5, 6, 7) + oval(8, -5, 5.5, 6));
  paint(INK, oval(-4, -4, 2.7) + oval(9.5, -5, 2.4));
  cut(RED, 'M8 20q0 12 7 11t2-13z');
  cut(PINK, oval(3, 13, 19, 12));
  paint('#b9476a', oval(-3, 10, 2.4, 3.2) + oval(11, 10, 2.4, 3.2));
  paint('#b9476a', 'M-5 18q9 5 17-1', 1.6);
  glue(forelock);
}

/** A cow galloping right, or with no frame, digging its hooves in. */
export const cow = (kind: number, frame?: number): Artwork => ({
  box: [-78, -112, 174, 120],
  draw() {
    const breed = BREEDS[kind];
    const { hide, dark } = breed;
    const skids = frame === undefined;
    const angle = ((frame ?? 0) * 2 * Math.PI) / RUN_FRAMES;
    const bounce = Math.sin(angle);
    const leg = (colour: string, hip: number, phase: number): void => {
      const x = hip + (skids ? 18 : Math.sin(angle + phase) * 16);
      const y = skids ? 40 : 39 - Math.max(0, Math.cos(angle + phase)) * 11;
      cut(colour, `M${hip} 12Q${(hip + x) / 2 + hip / 6} 27 ${x} ${y - 3}`, 11);
      cut(INK, `M${x - 6} ${y - 2}h12l1 8h-14z`);
    };
    const figure = (): void => {
      const tip = -24 + bounce * 9;
      cut(hide, `M-42-12q-14 2-20 ${tip + 12}`, 4);
      cut(dark, oval(-64, tip - 3, 6, 8));
      leg(dark, -24, 0.9);
      leg(dark, 28, 3.6);
      cut(PINK, oval(-12, 23, 11, 8));
      cut(PINK, 'M-18 28l-2 6M-12 29v7M-6 28l2 6', 3.5);
      leg(hide, -32, 0);
      leg(hide, 20, 2.7);
      cut(hide, 'M-46-2q0-24 26-24h38q26 0 26 25t-26 25h-38q-26 0-26-26');
      glue(breed.marks);
      cut(RED, 'M26-22q-6 22 12 36', 5);
      cut(GOLD, 'M30 27q2-14 9-14t9 14z');
      at(44, -18 - bounce * 2, () => head(breed), bounce * 0.08);
    };
    at(0, -46 - Math.max(0, bounce) * 4, figure, skids ? -0.1 : Math.cos(angle) * 0.04);
  },
});
