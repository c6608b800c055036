import { expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import '../../components/index.js';
import { frames } from '../contract/elements.js';

const PICTURE = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"><path d="M0 0h20v10z"/></svg>',
)}`;
const WINS = 'save="off" goal="16" position="8 8 2/4 . ./. . ."';

const inside = (game, selector) => game.shadowRoot.querySelector(selector);
const tile = (game, value) => inside(game, `[part~=tile-${value}]`);

function rgbOf(colour) {
  const pen = document.createElement('canvas').getContext('2d');
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

async function click(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  await sendMouse({ type: 'click', position: [x + width / 2, y + height / 2].map(Math.round) });
}

it('draws text, pictures and, past the list, numbers, and follows a change', async () => {
  const game = await fixture(`<game-2048 ${WINS} tiles="<b>Tea</b>, ${PICTURE}"></game-2048>`);
  await waitUntil(() => tile(game, 4).querySelector('img'));
  expect([2, 4, 8].map((value) => tile(game, value).textContent)).to.eql(['<b>Tea</b>', '', '8']);
  const { state } = game;
  game.tiles = ['A', 'B', 'C'];
  await game.updateComplete;
  expect([2, 4, 8].map((value) => tile(game, value).textContent)).to.eql(['A', 'B', 'C']);
  expect(game.state).to.equal(state);
});

it('spreads two colours up to the goal, with an ink for each', async () => {
  const game = await fixture(`<game-2048 ${WINS} tile-colors="#fff, rgb(0, 0, 0)"></game-2048>`);
  const red = (value, property) => rgbOf(getComputedStyle(tile(game, value))[property])[0];
  const faces = [2, 4, 8].map((value) => red(value, 'backgroundColor'));
  game.input('left');
  expect([faces[0], red(16, 'backgroundColor')]).to.eql([255, 0]);
  expect(faces[1]).to.be.within(faces[2] + 40, 215);
  expect([red(4, 'color'), red(16, 'color')]).to.eql([0, 255]);
});

it('gives a tile past the goal the last colour, or with none set its own', async () => {
  const game = await fixture('<game-2048 save="off" goal="4" position="32 2/. ."></game-2048>');
  const face = () => rgbOf(getComputedStyle(tile(game, 32)).backgroundColor);
  expect(face()).to.eql([217, 63, 76]);
  game.tileColors = 'red, blue';
  await game.updateComplete;
  expect(face()).to.eql([0, 0, 255]);
});

it('refuses a list with something that is no colour, by name', async () => {
  for (const word of ['bleu', 'inherit', 'url(a.png)']) {
    const game = await fixture(`<game-2048 ${WINS} tile-colors="red, ${word}"></game-2048>`);
    expect(game.options.tileColors).to.eql([]);
    expect(game.errors[0]).to.contain(`"${word}" is not a colour`);
  }
});

it("gives a snake's colour a board that it shows on, and a board a snake", async () => {
  const greens = async (style) => {
    const game = await fixture(`<snake-game theme="light" style="${style}"></snake-game>`);
    const { backgroundColor } = getComputedStyle(inside(game, '.field'));
    const { fill } = getComputedStyle(inside(game, '.snake'));
    return [backgroundColor, fill].map((colour) => rgbOf(colour)[1] > 127);
  };
  expect(await greens('--arcade-snake:yellow')).to.eql([false, true]);
  expect(await greens('--arcade-board:navy')).to.eql([false, true]);
  expect(await greens('--arcade-board:white')).to.eql([true, false]);
});

it('has one custom state at a time', async () => {
  const game = await fixture(`<game-2048 ${WINS}></game-2048>`);
  const seen = [];
  const states = ['ready', 'playing', 'paused', 'won', 'lost'];
  for (const act of ['focus', 'start', 'pause', 'resume', 'input']) {
    game[act](act === 'input' ? 'left' : undefined);
    seen.push(...states.filter((state) => game.matches(`:state(${state})`)));
  }
  expect(seen).to.eql(['ready', 'playing', 'paused', 'playing', 'won']);
});

it('shows hidden markup in its turn, with its own display, and hides it again', async () => {
  const game = await fixture(`<game-2048 ${WINS}>
    <p slot="start" hidden>Go</p><p slot="won" hidden style="display:flex">Won</p>
    <p slot="lost" hidden>Lost</p></game-2048>`);
  const showing = async () => {
    await game.updateComplete;
    return [...game.children].flatMap((each) => (each.offsetHeight ? each.textContent : []));
  };
  expect(await showing()).to.eql(['Go']);
  game.input('left');
  expect(await showing()).to.eql(['Won']);
  expect([...game.children].map(({ hidden }) => hidden)).to.eql([true, false, true]);
  expect(getComputedStyle(game.children[1]).display).to.equal('flex');
  game.position = '8 16/. 32';
  game.goal = 2048;
  game.input('down');
  expect(await showing()).to.eql(['Lost']);
});

it('lets a field in a slot be clicked and typed in, and none of that is play', async () => {
  const game = await fixture(`<game-2048 ${WINS}><input slot="start"></game-2048>`);
  await nextFrame();
  await click(game.firstElementChild);
  await sendKeys({ type: 'wasd rhz?' });
  for (const press of ['ArrowLeft', 'Enter']) await sendKeys({ press });
  expect(game.firstElementChild.value).to.equal('wasd rhz?');
  expect([game.state.status, inside(game, '[role=dialog]')]).to.eql(['ready', null]);
});

it('takes the focus with autofocus, as a property too, but not when it is off or second', async () => {
  const page = await fixture('<div><game-2048 autofocus="false"></game-2048></div>');
  const games = [0, 1].map(() =>
    Object.assign(document.createElement('snake-game'), { autofocus: true, save: false }),
  );
  document.activeElement.blur();
  page.append(...games);
  await Promise.all([...page.children].map((game) => game.updateComplete));
  expect(document.activeElement === games[0]).to.equal(true);
  // It is off screen, which it must have heard before the key and not after.
  await frames(3);
  await sendKeys({ press: 'ArrowUp' });
  expect(games[0].state.status).to.equal('playing');
});
