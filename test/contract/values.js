import fc from 'fast-check';

const PIECES = [
  ...'0123456789 \n\r\t\u00a0\u200b\u0301.,;/x×*%#S"“”-+…<&\\',
  ...['12', '48', '2048', 'px', 'on', 'off', 'small', 'step', 'full', 'daily', 'wrap', 'undo'],
  ...['2 2/. .', '1 2 3/', '..S../', '...../', '1.', '__proto__', '\ud83d'],
];

/** What a page might give an attribute or a property: near misses, any text and any value. */
export const anyValue = fc.oneof(
  { arbitrary: fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 6 }), weight: 4 },
  fc.string({ unit: 'binary' }),
  fc.integer({ min: -1, max: 20 }),
  fc.anything({ withBigInt: true, withNullPrototype: true, withDate: true, maxDepth: 2 }),
  fc.constantFrom(Symbol('odd'), [Symbol('odd')], () => {}),
);
