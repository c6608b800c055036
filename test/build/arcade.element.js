// The built script, as a page loads it. The sources are imported only to compare with.
import { expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import { replay } from '../../components/engine.js';

/** Which way the one high tile last went, from the middle of its board. */
const tileWent = ({ board: [, , bottom] }) =>
  ['left', 'down'][bottom.findIndex((tile) => tile > 40)];
const runnerWent = ({ player }) => (player.x < 450 ? 'left' : player.y > 335 && 'down');

/** With these attributes a game outlasts two moves: down by key, then left by a drag. */
const GAMES = {
  'snake-game': ['SnakeGame', 'walls="wrap"', ({ snakes }) => snakes[0].direction],
  'game-2048': ['Game2048', 'position=". . ./. 64 ./. . ."', tileWent],
  'threes-1536': ['Threes1536', 'position=". . ./. 48 ./. . ."', tileWent],
  'south-park-run': ['SouthParkRun', 'speed="0.5"', runnerWent],
};

const part = (game, name) => game.shadowRoot.querySelector(`[part~=${name}]`);
const until = (holds, what) => waitUntil(holds, what, { timeout: 20_000, interval: 10 });

function middleOf(node, shift = 0) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x + width / 2 + shift, y + height / 2].map(Math.round);
}

/** Each rule's selectors or condition, and the properties that it sets, less the private names that the build shortens. */
const outline = (rules) =>
  [...rules].map(({ selectorText, conditionText = '', style = [], cssRules = [] }) => [
    (selectorText ?? conditionText).replace(/\s/g, '').split(',').sort(),
    [...style].map((name) => name.replace(/^--_.*/, '--_')).sort(),
    outline(cssRules),
  ]);

let classes;

before(async () => {
  const script = Object.assign(document.createElement('script'), { src: '/dist/arcade.js' });
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(script, { onload, onerror })),
  );
  // Second, so that the tags are the built script's.
  classes = await import('../../components/index.ts');
});

afterEach(() => resetMouse());
after(() => localStorage.clear());

for (const [tag, [name, attributes, wayOf]] of Object.entries(GAMES)) {
  describe(`the built ${tag}`, () => {
    const open = (more = '') => fixture(`<${tag} seed="a" ${attributes} ${more}></${tag}>`);

    it('plays by mouse and keys, replays in the sources, and comes back from its save', async () => {
      const game = await open();
      expect(game).not.to.be.instanceOf(classes[name]);
      await sendMouse({ type: 'click', position: middleOf(part(game, 'start')) });
      await sendKeys({ down: 'ArrowDown' });
      await until(() => wayOf(game.state) === 'down', 'going down');
      await sendKeys({ up: 'ArrowDown' });

      await sendMouse({ type: 'move', position: middleOf(part(game, 'board')) });
      await sendMouse({ type: 'down' });
      for (const shift of [-10, -60]) {
        await sendMouse({ type: 'move', position: middleOf(part(game, 'board'), shift) });
      }
      if (tag !== 'south-park-run') await sendMouse({ type: 'up' });
      await until(() => wayOf(game.state) === 'left', 'going left');
      await resetMouse();

      await sendKeys({ press: 'p' });
      const { state, recording } = game;
      expect(state).to.deep.equal({ ...replay(recording).state, status: 'paused' });
      game.remove();
      await nextFrame();
      expect((await open()).recording).to.equal(recording);
    });

    it('has every style rule of its sources', async () => {
      const { shadowRoot } = await open('save="off"');
      const outlines = (sheets) => sheets.flatMap(({ cssRules }) => outline(cssRules));
      const Source = classes[name];
      const sources = Source.finalizeStyles(Source.styles).map(({ styleSheet }) => styleSheet);
      expect(outlines([...shadowRoot.adoptedStyleSheets])).to.deep.equal(outlines(sources));
    });
  });
}
