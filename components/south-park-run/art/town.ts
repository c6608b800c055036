import { fir } from './landscape.js';
import {
  at,
  block,
  BLUE,
  BROWN,
  CREAM,
  cut,
  glue,
  GOLD,
  GREEN,
  INK,
  mist,
  ORANGE,
  oval,
  paint,
  PINK,
  RED,
  repeat,
  star,
  TEAL,
  WHITE,
  type Artwork,
  type Piece,
} from './paper.js';

// A building is drawn from the middle of its doorstep. Signs are pictures, so need no translation.

const LAMPLIGHT = '#ffe49a';

function windows(y: number, ...places: number[]): void {
  for (const x of places) {
    cut(CREAM, block(x - 11, y - 2, 22, 26));
    paint(LAMPLIGHT, block(x - 8, y + 1, 16, 20));
    paint('#b98a55', `M${x} ${y + 2}v18m-7-9h14`, 1.5);
  }
}

function walls(colour: string, half: number, height: number, gable = 0): void {
  cut(colour, `M${-half} 0v${-height}l${half} ${-gable}l${half} ${gable}V0z`);
  paint(
    '#2b254012',
    repeat(height / 10, (plank) => block(-half, -plank * 10 - 3, half * 2, 2)),
  );
}

function roof(half: number, height: number, gable = 0): void {
  const slopes = `M${-half - 5} ${-height}L0 ${-height - gable - 2}L${half + 5} ${-height}`;
  at(0, 4, () => cut('#5d4a5e', slopes, 7));
  paint(
    '#e8f4ff',
    repeat(5, (icicle) => {
      const x = (icicle - 2) * half * 0.45;
      return `M${x - 3} ${-height - gable * (1 - Math.abs(x) / (half + 5))}l3 ${14 + (icicle % 2) * 5}l3-15z`;
    }),
  );
  paint(WHITE, slopes, 8);
}

function shop(wall: string, awning: string, sign: Piece[]): void {
  cut(wall, block(-30, -126, 60, 30));
  roof(28, 126);
  walls(wall, 64, 104);
  roof(62, 104);
  windows(-90, -42, 42);
  cut(LAMPLIGHT, block(-54, -44, 68, 32));
  cut(BROWN, block(26, -44, 26, 44));
  for (let stripe = 0; stripe < 9; stripe++) {
    cut(stripe % 2 ? CREAM : awning, `M${stripe * 14 - 63}-58h14v14a7 6 0 0 1-14 0z`);
  }
  cut(CREAM, oval(0, -88, 22));
  at(0, -88, () => glue(sign));
}

function house(wall: string): void {
  cut('#a5655a', block(20, -112, 14, 40));
  paint('#fffb', oval(29, -121, 6) + oval(22, -133, 8) + oval(8, -143, 10));
  walls(wall, 48, 66, 40);
  roof(50, 64, 42);
  windows(-46, -28, 28);
  cut(LAMPLIGHT, oval(0, -74, 9));
  cut(BROWN, 'M-11 0v-32a11 11 0 0 1 22 0V0z');
  cut(GREEN, oval(0, -29, 5), 3);
}

/** Its doors hang open, which is where the trouble began. */
function barn(): void {
  walls('#c8574d', 66, 72, 48);
  roof(68, 70, 50);
  paint('#4b2c38', block(-28, -56, 56, 56) + block(-11, -96, 22, 24));
  paint(GOLD, 'M-11-72l4-10l4 5l4-7l4 7l6-4v9z');
  cut(CREAM, 'M-56-2v-54h26v54zl26-54M56-2v-54h-26v54zl-26-54M-30-56h60', 3);
}

function townHall(): void {
  walls('#efdcbc', 20, 138);
  cut(TEAL, 'M-27-136l27-20l27 20z');
  cut(WHITE, oval(0, -121, 12));
  paint(INK, `${oval(0, -121, 12)}M0-129v8l5 4`, 2);
  walls('#e2c9a2', 76, 76, 28);
  roof(76, 76, 28);
  windows(-56, -42, 42);
  cut(BROWN, 'M-14 0v-40a14 14 0 0 1 28 0V0z');
  cut(
    CREAM,
    repeat(4, (column) => block(column * 43 - 69, -70, 9, 70)),
  );
}

function lamp(): void {
  paint('#ffe49a55', oval(0, -84, 18));
  cut('#3f4766', 'M0 0v-74', 4);
  cut(LAMPLIGHT, 'M-5-74l-3-17h16l-3 17z');
  cut('#3f4766', 'M-11-90l11-9l11 9z');
}

function snowman(): void {
  cut(WHITE, oval(0, -14, 18));
  cut(WHITE, oval(0, -39, 12));
  paint(INK, `M-12-47v-3h5v-12h14v12h5v3z${oval(-4, -42, 1.5)}${oval(4, -42, 1.5)}`);
  paint(ORANGE, 'M0-40l13 3l-13 2z');
  cut(RED, 'M-9-29h18l3 11', 4);
}

const STREET: [x: number, draw: () => void][] = [
  [80, barn],
  [
    256,
    () =>
      shop('#dfa565', GREEN, [
        [RED, 'M-12-7h19v12q0 8-9 8t-10-8z'],
        [RED, 'M7-3q11 3 0 9M-6-11q3-2 0-5M1-11q3-2 0-5', 2.5],
      ]),
  ],
  [380, () => house('#7fa9c9')],
  [480, lamp],
  [600, townHall],
  [730, snowman],
  [
    850,
    () =>
      shop('#d98f9f', TEAL, [
        ['#d9984f', oval(0, 0, 10), 11],
        [PINK, oval(0, -1, 10), 7],
      ]),
  ],
  [985, () => shop('#8aa57c', RED, [[GOLD, star(0, 0, 17)]])],
  [1085, lamp],
  [1200, () => house('#b592c4')],
  [
    1330,
    () =>
      shop('#7395bd', ORANGE, [
        [RED, 'M-11 13L9-11l4-1', 4],
        [BLUE, 'M11 13L-9-11l-4-1', 4],
      ]),
  ],
  [1440, lamp],
];

export const town: Artwork = {
  box: [0, 92, 1500, 160],
  draw() {
    paint('#e9f1fc', `M0 252v-22${'q75-14 150 0t150 0'.repeat(5)}v22z`);
    for (const x of [168, 446, 700, 768, 1120, 1466]) fir(x, 244, 1 + (x % 5) / 10, '#23705f');
    for (const [x, draw] of STREET) at(x, 250, draw);
    for (const x of [428, 672, 1048]) {
      paint(INK, `M${x} 182q52 22 104 0`, 1);
      for (let flag = 0; flag < 7; flag++) {
        const sag = 186 + 7 * Math.sin((flag * Math.PI) / 6);
        paint([RED, GOLD, BLUE][flag % 3], `M${x + 5 + flag * 14} ${sag - 1}h11l-5.5 12z`);
      }
    }
    mist('#dfe8fb4d');
  },
};
