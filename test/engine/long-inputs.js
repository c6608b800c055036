// Long, repetitive text for the readers: what makes a careless pattern or loop quadratic.
import { bits, forge, number } from '../core/forge.js';

export const PIECES = [
  ...'0 2 9 . , ; / | x × % + # * S " \' [ ] ( - ─ a ﷺ ﾞ 🐄 2, 2; ,0 1,000 "2" 2| 2/ ..S %25 %2 by'.split(
    ' ',
  ),
  ...[
    ' ',
    '\t',
    '\n',
    '\r\n',
    '\u00a0',
    '\u200b',
    '\u0301\u0316',
    '2 ',
    '2\t',
    '\t\n',
    '2\t\n',
    ' 000',
  ],
  ...[
    'a' + '\u0301\u0316'.repeat(50),
    '#arcade=',
    '1.a.',
    'a/,',
    '/a?,',
    'a( ',
    ' "a',
    ' data:',
    '\n,',
    '1.',
    ' 1,',
    '\ud800',
  ],
];

export const repeated = (piece, length) =>
  piece.repeat(Math.ceil(length / piece.length)).slice(0, length);

/** A runner's recording of about this many characters, which is all inputs. */
export function busyRecording(length, inputsAStep) {
  const inputs = Array.from(
    { length: Math.floor(((length - 100) * 6) / (5 + 2 / inputsAStep)) },
    (_, index) => number(+(index % inputsAStep === inputsAStep - 1)) + bits(1 + (index % 2), 4),
  );
  return forge('south-park-run', { inputs, steps: Math.ceil(inputs.length / inputsAStep) });
}
