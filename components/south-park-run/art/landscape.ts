import {
  at,
  block,
  BROWN,
  cut,
  FROST,
  oval,
  paint,
  repeat,
  scatter,
  tile,
  WHITE,
  type Artwork,
} from './paper.js';

// Each of these is a strip that repeats sideways, placed from the top left of the scene.
// All are copied in every frame, which costs by the memory that they take. So each is as narrow as
// its pattern can bear, and stops where a nearer one hides it.

/** Where the town, or a page's own backdrop, stands on the pavement. */
const HORIZON = 252;

/** No strip is wider, since a canvas can only be so large. */
const WIDEST = 3600;

/** Our dawn, or a page's own colour, which pales toward the horizon as ours does. */
function sky(own: string, width: number, band: number): void {
  for (const colour of ['#62b2ea', own]) paint(colour, block(0, 0, width, HORIZON));
  ['#7cc1ef', '#9bd0f1', '#c2e0ee', '#f6e6d4', '#ffd9b8'].forEach((colour, index) =>
    paint(
      own ? '#ffffff14' : colour,
      `M0 ${24 + index * band}q${width / 12} ${index % 2 ? 18 : -18} ${width / 6} 0${`t${width / 6} 0`.repeat(5)}V${HORIZON}H0z`,
    ),
  );
}

/**
 * A page's own picture, which keeps its shape. The farthest is given the colour of the sky behind
 * it, and the others begin where their ink does.
 */
export function backdrop(picture: HTMLImageElement, inked: number, skyColour?: string): Artwork {
  const shape = picture.width / picture.height;
  const height = Math.min(HORIZON, WIDEST / shape);
  const copies = Math.ceil(450 / (height * shape));
  const width = copies * height * shape;
  const opaque = skyColour !== undefined;
  const shown = opaque ? HORIZON : Math.ceil(height * inked);
  return {
    box: [0, HORIZON - shown, width, shown],
    opaque,
    draw() {
      if (opaque) sky(skyColour, width, 42);
      tile(picture, copies, height / shown);
    },
  };
}

function peak(x: number, height: number, rock: string): void {
  const mountain = (): void => {
    cut(rock, 'M-135 100L-62 42l14 5L0 0l38 38l12-4l85 66z');
    paint(WHITE, 'M-48 47L0 0l38 38l12-4l14 11l-22 6l-12-8l-12 13l-14-15l-14 16l-12-15z');
    paint('#4a4f9a30', 'M0 0l38 38l12-4l85 66H22L4 66l10-24l-16-20z');
  };
  at(x, 215 - height, mountain, 0, height / 100);
}

export const peaks = (skyColour: string): Artwork => ({
  box: [0, 0, 1200, 238],
  opaque: true,
  draw() {
    sky(skyColour, 1200, 27);
    paint('#fff6d155', oval(700, 62, 58));
    cut('#fff0b3', oval(700, 62, 43));
    cut('#ffd95e', oval(700, 62, 33));
    for (const [x, y] of [
      [90, 52],
      [470, 40],
      [820, 70],
      [1070, 42],
    ]) {
      cut(WHITE, `M${x} ${y}a14 14 0 0 1 20-12a20 20 0 0 1 37-2a15 15 0 0 1 25 14z`);
    }
    for (const x of [0, 400, 720, 1200]) peak(x, 128, '#b3b9e6');
    peak(230, 186, '#8c94d4');
    peak(560, 160, '#959cd9');
    peak(950, 178, '#8c94d4');
    forest();
  },
});

export function fir(x: number, y: number, scale: number, colour: string): void {
  const tree = (): void => {
    cut(colour, 'M0-64l14 22h-6l14 20h-7l14 22h-58l14-22h-7l14-20h-6z');
    paint(
      WHITE,
      'M0-65l10 16l-7-2l-4 4l-3-4l-6 2zM-8-42h16l6 9l-10-3l-6 4l-5-4l-7 3zM-15-22h30l5 8l-12-2l-7 4l-8-4l-13 2z',
    );
  };
  at(x, y, tree, 0, scale);
}

function forest(): void {
  cut('#d1dff5', `M0 180${'q100-36 200-6t200 6'.repeat(3)}v80H0z`);
  ['#8ebacd', '#73a8b1'].forEach((colour, row) => {
    for (let index = 0; index < 27; index++) {
      const chance = scatter(index + row * 20);
      fir(
        24 + index * 44 + chance * 12,
        190 + row * 34 + chance * 14,
        0.6 + row * 0.2 + scatter(index + 7) * 0.35,
        colour,
      );
    }
  });
}

/** Its marks are tints, to suit any colour. Without the snow it is a plain track, down to the edge. */
export const road = (own: string, snowy: boolean): Artwork => ({
  box: [0, 248, 450, snowy ? 284 : 302],
  opaque: true,
  draw() {
    const marks = (count: number, salt: number, mark: (x: number, y: number) => string): string =>
      repeat(count, (index) => mark(10 + scatter(index + salt) * 375, 300 + (index * 215) / count));
    for (const colour of ['#8f9bbd', own]) paint(colour, block(0, 0, 1500, 560));
    for (const y of [318, 356, 440, 484]) {
      paint('#141e5a14', `M0 ${y}q112-7 225 0t225 0`, 15);
    }
    paint(
      snowy ? '#ffffff3b' : '#ffffff1f',
      marks(7, 50, (x, y) => `M${x} ${y}q14-9 28-5t30 5q-26 6-58 0`),
    );
    paint(
      '#141e5a33',
      marks(11, 90, (x, y) => oval(x, y, 3.5, 1.6) + oval(x + 2, y + 4, 3.5, 1.6)),
    );
    const pavement = `M0 248v27${'q22 7 45 1t45-1'.repeat(5)}v-27z`;
    if (!snowy) return paint('#ffffff40', pavement);
    cut('#bcc7e0', block(-9, 270, 468, 12));
    cut('#f4f8ff', pavement);
    paint(
      '#ffe9a8',
      repeat(3, (dash) => `M${30 + dash * 150} 396h74l-3 7h-74z`),
    );
    paint(
      FROST,
      repeat(6, (slab) => `M${36 + slab * 75} 254l-8 17`),
      2,
    );
  },
});

/** The bank of snow on the near side, which passes in front of everything. */
export const verge: Artwork = {
  box: [0, 506, 450, 44],
  draw() {
    paint(FROST, 'M0 550v-26q112-14 225-2t225 2v26z');
    cut('#a9713f', 'M76 526h190', 6);
    cut(
      BROWN,
      repeat(4, (post) => block(90 + post * 52, 512, 10, 38)),
    );
    cut(
      WHITE,
      repeat(4, (post) => oval(95 + post * 52, 512, 8, 4)),
    );
    for (const x of [350, 390]) fir(x, 562 + (x % 7), 0.85, '#23705f');
    paint(WHITE, `M0 550v-10${'q37-13 75-2t75 2'.repeat(3)}v10z`);
  },
};
