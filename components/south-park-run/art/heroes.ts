import {
  at,
  BLUE,
  cut,
  GOLD,
  INK,
  oval,
  paint,
  PINK,
  PURPLE,
  RED,
  TEAL,
  WHITE,
  type Artwork,
} from './paper.js';
import { drawPerson, SKIN, type Look, type Pose } from './person.js';

/** The player: a flying cap, goggles, and a scarf that streams by `flutter`. */
export const runner = (flutter: number): Look => ({
  skin: SKIN.tan,
  coat: GOLD,
  trousers: BLUE,
  mittens: RED,
  behind: [
    [RED, `M-6 13q-14 ${flutter - 2}-32 ${-flutter}l5 6l-4 6q16 ${flutter}31 ${flutter - 3}z`],
    ['#8a3418', `M-13-6q-14 ${flutter - 8}-19 ${8 - flutter}q12 8 20 0z`],
  ],
  outfit: [
    ['#e8a010', 'M-12 30q12 3 25 0M-13 38q13 3 27 0', 1.5],
    [RED, 'M-11 16q11 6 22 0', 7],
  ],
  head: [
    [TEAL, 'M-18 8a19 21 0 1 1 36-14q-14-4-26 0v14a5 5 0 0 1-10 0'],
    [INK, 'M-17-12l33-2', 4],
    [WHITE, oval(-1, -15, 6) + oval(11, -15, 6)],
    ['#7fd4f7', oval(-1, -15, 4) + oval(11, -15, 4)],
  ],
});

/** The child to protect: a purple snowsuit and a rabbit hat. */
const CHILD: Look = {
  skin: SKIN.brown,
  coat: PURPLE,
  trousers: PURPLE,
  mittens: PINK,
  behind: [
    [WHITE, oval(-9, -30, 6.5, 17) + oval(9, -30, 6.5, 17)],
    [PINK, oval(-9, -31, 3, 11) + oval(9, -31, 3, 11)],
  ],
  outfit: [[GOLD, 'M0 39l-7-8a4 4 0 0 1 7-4a4 4 0 0 1 7 4z']],
  head: [
    [INK, oval(-5, -10, 5) + oval(2, -11, 5) + oval(8, -9, 4)],
    [WHITE, 'M-19 8a20 22 0 1 1 38 0l-4-1q2-17-15-18q-17 1-15 18z'],
  ],
};

/** He holds a red balloon, so that he is easy to find in a crowd. */
export const friend = (pose: Pose, angel = false): Artwork => ({
  box: [-50, -128, 100, 134],
  draw() {
    const wings =
      'M0-36q-22-30-46-22q0 10 8 12q-2 9 8 10q4 12 30 6q26 6 30-6q10-1 8-10q8-2 8-12q-24-8-46 22';
    if (angel) {
      cut(WHITE, wings);
      cut(GOLD, oval(0, -96, 16, 4.5), 4);
    } else {
      paint(WHITE, 'M-12-32q-16-20-16-58', 1.4);
      cut(RED, `${oval(-28, -107, 14, 16)}M-28-93l4 6h-8z`);
      paint('#fff9', 'M-37-110q1-6 6-8', 3);
    }
    at(0, 0, () => drawPerson(CHILD, pose), 0, 0.76);
  },
});
