// The layouts in which a theme may put a post's content.
import assert from 'node:assert/strict';

const styled = (style) => (html) => `<div style="${style}">${html}</div>`;

export const PARENTS = {
  'a flex row': styled('display:flex'),
  'a centred flex row': styled('display:flex;justify-content:center'),
  'a flex column': styled('display:flex;flex-direction:column'),
  'a centred flex column': styled('display:flex;flex-direction:column;align-items:center'),
  'an item of a flex row': (html) => styled('display:flex')(`<article>${html}</article>`),
  'a grid': styled('display:grid'),
  'an item of a 1fr column': (html) =>
    styled('display:grid;grid-template-columns:1fr')(`<article>${html}</article>`),
  'place-items: center': styled('display:grid;place-items:center'),
  'a table cell': (html) => `<table><tr><td>${html}</table>`,
};

export const inEveryParent = (html) =>
  Object.entries(PARENTS)
    .map(([name, around]) => `<section title="${name}">${around(html)}</section>`)
    .join('');

const SHOWN = 'section :is(game-2048, south-park-run, arcade-levels, arcade-leaderboard, iframe)';

/** Fails unless each is within its section, and takes the room there up to `natural` px. Gives their boxes. */
export async function assertFit(page, natural = 420) {
  const boxes = await page.locator(`${SHOWN}:visible`).evaluateAll((all) =>
    all.map((element) => {
      const section = element.closest('section');
      const [own, room] = [element, section].map((each) => each.getBoundingClientRect());
      return {
        name: `${element.localName} in ${section.title}`,
        spill: Math.max(room.left - own.left, own.right - room.right),
        width: Math.round(own.width),
        height: Math.round(own.height),
        room: room.width,
      };
    }),
  );
  assert.ok(boxes.length >= Object.keys(PARENTS).length);
  // A table keeps a few pixels for its spacing.
  const misfits = boxes.filter(
    ({ spill, width, room }) =>
      spill > 0.5 || width > natural || width < Math.min(natural, room - 8),
  );
  assert.deepEqual(misfits, []);
  return boxes;
}
