import {
  block,
  BLUE,
  BROWN,
  CREAM,
  FROST,
  GOLD,
  GREEN,
  INK,
  ORANGE,
  oval,
  PINK,
  PURPLE,
  RED,
  repeat,
  star,
  TEAL,
  WHITE,
} from './paper.js';
import { SKIN, type Look } from './person.js';

const CAP = 'M-17-6a17 17 0 0 1 34 0z';
const BAND = 'M-16-8h32';
const FRINGE = 'M-18 2a18 19 0 1 1 36 0q-4-9-12-12q-12 7-20 5z';
const BEARD = 'M-17 1q4 6 10 5q7 12 14 0q6 1 10-5q2 22-17 27q-19-5-17-27';
const MOUSTACHE = 'M0 4q-7-3-13 3q7 5 13-1q6 6 13 1q-6-6-13-3';
const BUTTONS = repeat(3, (row) => oval(0, 24 + row * 7, 1.8));
const BELT = 'M-13 37h26';

/** The townspeople, by the part they play. There is one for each of the rules' `LOOKS`. */
export const GUESTS: Look[] = [
  // Sheriff
  {
    skin: SKIN.tan,
    coat: '#c79552',
    outfit: [
      [BROWN, BELT, 4],
      [GOLD, star(6, 26, 6)],
    ],
    head: [
      [BROWN, MOUSTACHE],
      [BROWN, 'M-29-16q8 6 16 3l3-16l10 3l10-3l3 16q8 3 16-3q-4 10-29 10t-29-10'],
      [GOLD, 'M-12-14h24', 2.5],
    ],
  },
  // Granny
  {
    skin: SKIN.fair,
    coat: '#d65a9c',
    outfit: [[CREAM, 'M-15 17h30l-15 18z']],
    head: [
      [FROST, oval(0, -22, 9)],
      [FROST, FRINGE],
      [PURPLE, oval(-6, 0, 5) + oval(6, 0, 5), 1.4],
    ],
  },
  // Lumberjack
  {
    skin: SKIN.fair,
    coat: RED,
    trousers: BLUE,
    outfit: [['#8f2430', 'M-6 18v26M6 18v26M-12 28h24M-13 38h26', 3]],
    head: [
      ['#b9561f', BEARD],
      [GREEN, CAP],
      ['#1f7549', BAND, 6],
    ],
  },
  // Baker
  {
    skin: SKIN.tan,
    coat: TEAL,
    behind: [[BROWN, oval(-18, 8, 7) + oval(18, 8, 7)]],
    outfit: [[WHITE, 'M-7 19h14l5 28h-24z']],
    head: [
      [WHITE, oval(-12, -26, 9) + oval(0, -31, 11) + oval(12, -26, 9)],
      [WHITE, block(-14, -20, 28, 11)],
    ],
  },
  // Skier
  {
    skin: SKIN.dark,
    coat: '#a5dc3c',
    trousers: PURPLE,
    behind: [[RED, 'M-17 62L23-34q2-6 7-5', 5]],
    outfit: [[WHITE, 'M-13 27l13 6l13-6', 4]],
    head: [
      [PURPLE, CAP],
      [WHITE, oval(0, -25, 6)],
      [WHITE, 'M-9-10h18', 10],
      [ORANGE, 'M-9-10h18', 6],
    ],
  },
  // Firefighter
  {
    skin: SKIN.brown,
    coat: '#39466f',
    outfit: [[GOLD, 'M-12 29h24M-13 39h26', 4]],
    head: [
      [RED, 'M-25-5l8-6a17 17 0 0 1 34 0l8 6z'],
      [GOLD, 'M-6-25h12v9l-6 5l-6-5z'],
    ],
  },
  // Punk
  {
    skin: SKIN.fair,
    coat: INK,
    trousers: RED,
    outfit: [
      [WHITE, 'M-5 16h10v29h-10z'],
      [GOLD, star(0, 30, 5)],
    ],
    head: [
      ['#ff3d9a', 'M-9-11l-9-16l10 5l-1-15l7 10l5-14l3 14l9-9l-3 14l9-2l-12 13z'],
      [INK, 'M-16-3h32l-4 6h-9l-3-4l-3 4h-9z'],
    ],
  },
  // Magician
  {
    skin: SKIN.brown,
    coat: '#4a3a7a',
    behind: [[RED, 'M-12 16h24l12 40h-48z']],
    outfit: [
      [WHITE, 'M-8 15h16l-8 24z'],
      [RED, 'M-7 17l14 8v-8l-14 8z'],
    ],
    head: [
      [INK, MOUSTACHE],
      [INK, 'M-22-8v-4h9l-2-26h30l-2 26h9v4z'],
      [RED, block(-13, -18, 26, 6)],
    ],
  },
  // Doctor
  {
    skin: SKIN.dark,
    coat: WHITE,
    trousers: TEAL,
    behind: [
      [
        INK,
        repeat(7, (curl) =>
          oval(Math.sin(curl * 0.62 - 1.86) * 17, -Math.cos(curl * 0.62 - 1.86) * 16 - 4, 10),
        ),
      ],
    ],
    outfit: [
      [TEAL, 'M-7 16q-2 16 7 16t7-16M0 32v6', 2],
      [TEAL, oval(0, 40, 3)],
    ],
    head: [[GOLD, 'M-15-8q15-13 30 0', 4]],
  },
  // Viking
  {
    skin: SKIN.fair,
    coat: '#6f8f3e',
    outfit: [[BROWN, BELT, 5]],
    head: [
      [GOLD, repeat(4, (knot) => oval(-17, knot * 7, 4.5) + oval(17, knot * 7, 4.5))],
      [CREAM, 'M-14-9q-17-3-11-24q3 12 14 13h22q11-1 14-13q6 21-11 24z'],
      ['#9aa7bd', CAP],
      [BROWN, BAND, 4],
    ],
  },
  // Astronaut
  {
    skin: SKIN.brown,
    coat: WHITE,
    trousers: WHITE,
    mittens: RED,
    behind: [['#a8dcf5', oval(0, -2, 23)]],
    outfit: [
      [BLUE, block(-8, 27, 16, 11)],
      [GOLD, oval(-3, 32, 2) + oval(3, 32, 2)],
    ],
    head: [
      [INK, FRINGE],
      [WHITE, `${oval(0, -2, 23)}M15-20l6-12`, 4],
      [RED, oval(22, -34, 4)],
    ],
  },
  // Wizard
  {
    skin: SKIN.tan,
    coat: BLUE,
    outfit: [
      [BLUE, 'M-15 38h30l3 21h-36z'],
      [GOLD, star(-7, 48, 4) + star(8, 40, 4)],
    ],
    head: [
      [WHITE, BEARD],
      [BLUE, 'M-26-6l12-7l10-27l20-4l-9 8l7 23l12 7z'],
      [GOLD, star(0, -20, 6)],
    ],
  },
  // Librarian
  {
    skin: SKIN.tan,
    coat: '#9c2f55',
    behind: [[TEAL, 'M-21 0a21 22 0 0 1 42 0l-2 20h-38z']],
    outfit: [
      [GOLD, BUTTONS],
      [TEAL, 'M-16 12h32q-2 16-22 17z'],
    ],
    head: [['#5fd0cb', 'M-17 3q1-16 17-18q16 2 17 18', 6]],
  },
  // Snow queen
  {
    skin: SKIN.dark,
    coat: PINK,
    mittens: WHITE,
    behind: [['#4a2a22', 'M-19-4h38l5 30h-48z']],
    outfit: [
      [PINK, 'M-13 36h26l11 24h-48z'],
      [WHITE, 'M-10 19L12 40', 5],
    ],
    head: [
      ['#4a2a22', FRINGE],
      [GOLD, 'M-11-15l-3-16l8 7l6-11l6 11l8-7l-3 16z'],
    ],
  },
];
