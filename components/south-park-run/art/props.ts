import {
  at,
  block,
  BLUE,
  BROWN,
  cut,
  GOLD,
  GREEN,
  INK,
  ORANGE,
  oval,
  paint,
  PINK,
  PURPLE,
  RED,
  repeat,
  star,
  TEAL,
  textWidth,
  WHITE,
  write,
  type Artwork,
} from './paper.js';

export const around = (reach: number, draw: () => void): Artwork => ({
  box: [-reach, -reach, 2 * reach, 2 * reach],
  draw,
});

export const shadow = (across: number): Artwork => ({
  box: [-across, -9, across * 2, 18],
  draw: () => paint('#2b254033', oval(0, 0, across, 7)),
});

export const poop = (frame: number): Artwork => ({
  box: [-30, -52, 60, 62],
  draw() {
    const waft = frame ? 7 : -7;
    cut('#5f381f', 'M-16-3h32', 13);
    cut(BROWN, 'M-9-13h19', 12);
    cut('#96603a', 'M-9-18q0-8 7-9q5-1 4-7q12 8 7 16z');
    paint(
      '#c4e876',
      repeat(2, (side) => `M${side * 38 - 19}-24q${waft}-6 0-12t0-12`),
      2.4,
    );
    paint(INK, oval(waft * 1.5, -44, 2.4));
    paint(WHITE, oval(waft * 1.5 - 2, -47, 2) + oval(waft * 1.5 + 2, -47, 2));
  },
});

/** A striped sweet in its wrapper. */
export const sweet = (kind: number): Artwork => ({
  box: [-27, -34, 56, 38],
  draw() {
    const colour = [RED, TEAL, ORANGE, PURPLE][kind];
    const wrapped = (): void => {
      cut(kind % 2 ? GOLD : PINK, 'M0 0L-23-11l3 7l-4 4l4 4l-3 7L23-11l-3 7l4 4l-4 4l3 7z');
      cut(WHITE, oval(0, 0, 15, 14));
      paint(colour, oval(0, 0, 13, 12));
      paint(WHITE, 'M-7-9q6 8 0 18M3-11q7 11 0 22', 3);
    };
    at(0, -16, wrapped, -0.25);
  },
});

const CLOUD = oval(-10, 3, 10) + oval(0, -5, 12) + oval(11, 2, 9) + oval(1, 8, 10);

export const puff = around(24, () => cut(WHITE, CLOUD));

export const DUST_FRAMES = 6;

/** Two clouds that swell and fade behind something that runs right. */
export const dust = (frame: number, size: number): Artwork => ({
  box: [-106 * size, -17 - 18 * size, 76 * size, 13 + 28 * size],
  draw() {
    for (const lead of [0, 0.5]) {
      const age = frame / DUST_FRAMES / 2 + lead;
      const cloud = (): void => paint(`rgb(255 255 255/${1 - age})`, CLOUD);
      at(-(40 + age * 44) * size, -5 - age * 12, cloud, 0, (0.4 + age * 0.6) * size);
    }
  },
});

export const snowflake = (size: number): Artwork =>
  around(4, () => paint('#fffd', oval(0, 0, size * 0.8)));

/** Lights up the strip of road from which the friend can be put down safely. */
export const safeSide: Artwork = {
  box: [0, 280, 900, 26],
  draw() {
    paint('#5cf09a66', block(0, 280, 900, 23));
    paint(
      '#baffd6',
      repeat(30, (dash) => block(dash * 30, 301, 18, 4)),
    );
  },
};

export const spark = around(14, () => cut(GOLD, star(0, 0, 11)));

export const blast = (word: string): Artwork =>
  around(96, () => {
    cut(RED, star(0, 0, 92, 56, 11));
    at(0, 0, () => cut(ORANGE, star(0, 0, 76, 50, 9)), 0.3);
    cut(GOLD, star(0, 0, 62, 44, 12));
    at(0, 0, () => write(INK, word, 32, 92), -0.14);
  });

/** The rosette behind the star of an ending. */
export const rosette = (colour: string): Artwork =>
  around(170, () => {
    paint('#fff6', star(0, 0, 168, 124, 16));
    cut(WHITE, star(0, 0, 138, 118, 16));
    cut(colour, oval(0, 0, 110));
    paint('#fff4', star(0, 0, 108, 40, 16));
  });

/** What a burst cow leaves: a bottle of milk, a cheese and its bell. */
export const DAIRY = [
  around(24, () => {
    cut(WHITE, 'M-5-18h10v7l5 7v22h-20v-22l5-7z');
    cut(BLUE, block(-6, -21, 12, 4) + block(-10, 1, 20, 9));
  }),
  around(24, () => {
    cut(GOLD, 'M-18 12v-14l26-12q10 4 10 12v14z');
    paint(ORANGE, oval(-8, 5, 3) + oval(8, 3, 4) + oval(4, -7, 3, 2));
  }),
  around(24, () => cut(GOLD, `M-13 9q3-22 13-22t13 22z${oval(0, 11, 4)}`)),
];

export const confetti = (kind: number): Artwork =>
  around(8, () => paint([RED, GOLD, GREEN, BLUE][kind], block(-6, -3, 12, 7)));

/** Marks the cow that a throw would hit. */
export const crosshair = around(36, () =>
  cut(GOLD, `${oval(0, 0, 22)}M0-30v16M0 30v-16M-30 0h16M30 0h-16`, 4),
);

/** Points right. */
export const arrow = around(26, () => {
  cut(WHITE, oval(0, 0, 22));
  paint(RED, 'M-11 0h22m-9-10l10 10l-10 10', 6);
});

/** A speech bubble's worth of words, centred on its origin. */
export function label(words: string, size: number, colour: string): Artwork {
  const half = Math.min(textWidth(words, size), 520) / 2;
  return {
    box: [-half - size * 1.2, -size * 1.2, 2 * half + size * 2.4, size * 2.4],
    draw() {
      cut(WHITE, `M${-half} 0H${half}`, size * 1.9);
      paint(colour, `M${-half} 0H${half}`, size * 1.62);
      write(WHITE, words, size, 2 * half);
    },
  };
}

/** The banner on the far pavement, and the chequered line from there across the road. */
export const finish = (word: string): Artwork => ({
  box: [-136, -200, 272, 460],
  draw() {
    const chequers = (rows: number, y: number, side: number, columns: number): string =>
      repeat(rows * columns, (index) => {
        const [row, column] = [Math.floor(index / columns), index % columns];
        return (row + column) % 2
          ? ''
          : block((column - columns / 2) * side, y + row * side, side, side);
      });
    paint(WHITE, block(-24, 8, 48, 252));
    paint(INK, chequers(16, 8, 16, 3));
    for (const x of [-104, 104]) {
      cut(WHITE, `M${x}-6V-160`, 9);
      paint(
        RED,
        repeat(7, (stripe) => `M${x - 4.5} ${-12 - stripe * 20}l9-6v-9l-9 6z`),
      );
      [BLUE, GREEN, GOLD].forEach((colour, index) =>
        cut(colour, oval(x + (index - 1) * 15, -168 - (index % 2) * 14, 11, 13)),
      );
    }
    cut(RED, block(-108, -160, 216, 56));
    paint(WHITE, block(-108, -116, 216, 16));
    paint(INK, chequers(2, -116, 8, 27));
    at(0, -138, () => write(WHITE, word, 32, 196));
  },
});
