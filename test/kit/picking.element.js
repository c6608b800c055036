import { expect, fixture, waitUntil } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import { defineGame, defineRules, end, integer, time } from '../../components/kit/index.js';

/** Every pick is taken, so that none can hide. A poke at cell 5 ends the game. */
const definition = {
  tag: 'poke-test',
  version: 1,
  options: { rows: integer(1, 9, 2), time },
  actions: ['poke', 'mark', 'pass'],
  controls: { pick: ['poke', 'mark'] },
  grid: ({ rows }) => [3, rows],
  resources: () => ({ picks: [] }),
  act: ({ resources }, action, _, cell) => resources.picks.push(`${action} ${cell}`) > 0,
  systems: [(world) => world.resources.picks.includes('poke 5') && end(world)],
  snapshot: ({ resources }) => ({ picks: [...resources.picks] }),
};

const timesPicked = (cell, { resources }) =>
  `${resources.picks.filter((pick) => pick.endsWith(` ${cell}`)).length}`;

const drawing = {
  name: 'poke',
  text: Object.fromEntries(
    ['title', 'rules', 'keys', 'poke', 'mark', 'pass'].map((key) => [`poke.${key}`, `To ${key}`]),
  ),
  describe: () => '',
  drawCell: (element, cell, world) => (element.textContent = timesPicked(cell, world)),
  nameCell: (cell, world) => `picked ${timesPicked(cell, world)}`,
};

const define = (changes) => defineGame(defineRules({ ...definition, ...changes }), drawing);
define();
define({ tag: 'poke-race', tickTime: () => 100 });
define({ tag: 'poke-or-pass', controls: { pick: ['poke', 'mark'], buttons: ['pass'] } });
define({ tag: 'poke-once', controls: { pick: ['poke'] } });
define({
  tag: 'poke-helped',
  createBot: () =>
    function* () {
      yield;
      return ['mark', 4];
    },
});

const cellsOf = (game) => [...game.shadowRoot.querySelectorAll('button[role=gridcell]')];
const focused = (game) => cellsOf(game).indexOf(game.shadowRoot.activeElement);

async function open(attributes = '', tag = 'poke-test') {
  const game = await fixture(`<${tag} save="off" style="width: 300px" ${attributes}></${tag}>`);
  await waitUntil(() => cellsOf(game).length, 'its cells', { timeout: 20_000 });
  return game;
}

/** WebKit's driver lets go of the left button in place of the right, which then stays down. */
const HAS_RIGHT_BUTTON = !navigator.vendor.startsWith('Apple');

const menuShows = (game, cell) =>
  cellsOf(game)[cell].dispatchEvent(
    new MouseEvent('contextmenu', { bubbles: true, cancelable: true }),
  );

async function press(game, cell, button = 'left') {
  if (button === 'right' && !HAS_RIGHT_BUTTON) return void menuShows(game, cell);
  const { x, y } = cellsOf(game)[cell].getBoundingClientRect();
  await sendMouse({ type: 'click', position: [x + 9, y + 9].map(Math.round), button });
}

async function keys(...names) {
  for (const press of names) await sendKeys({ press });
}

describe('picking a cell', () => {
  afterEach(() => resetMouse());

  it('takes a click and a right click as one step each, and draws and names the cells', async () => {
    const game = await open();
    await press(game, 1);
    await press(game, 3, 'right');
    await press(game, 1);
    expect(game.state).to.deep.include({ picks: ['poke 1', 'mark 3', 'poke 1'], step: 3 });
    await game.updateComplete;
    expect(
      cellsOf(game)
        .map(({ textContent }) => textContent)
        .join(''),
    ).to.equal('020100');
    expect(cellsOf(game)[1].getAttribute('aria-label')).to.equal('picked 2');
  });

  it('moves the focus with the keys, stops at the edges, and picks with Enter, Space and X', async () => {
    const game = await open();
    game.focus();
    await keys('Enter');
    expect([game.state.status, game.state.step, focused(game)]).to.deep.equal(['playing', 0, 0]);
    await keys('ArrowLeft', 'ArrowUp', 'Enter', 'ArrowRight', 'd', 'ArrowRight', 'Space');
    await keys('ArrowDown', 'ArrowDown', 'x');
    expect(game.state.picks).to.deep.equal(['poke 0', 'poke 2', 'mark 5']);
  });

  for (const key of ['Enter', 'Space', 'x', 'ArrowRight']) {
    it(`only shows the cursor when ${key} is pressed on the board`, async () => {
      const game = await open();
      await press(game, 1);
      game.focus();
      await keys(key);
      expect([game.state.step, focused(game)]).to.deep.equal([1, 1]);
    });
  }

  it('takes the click of a screen reader, which comes with no pointer', async () => {
    const game = await open();
    await press(game, 0, 'right');
    cellsOf(game)[4].click();
    expect([game.state.picks, focused(game)]).to.deep.equal([['mark 0', 'poke 4'], 4]);
  });

  it('gives the keys to the card when the game ends, and picks no more', async () => {
    const game = await open();
    await press(game, 5);
    await game.updateComplete;
    expect([game.state.status, focused(game)]).to.deep.equal(['lost', -1]);
    cellsOf(game)[0].click();
    expect(game.state.step).to.equal(1);
    await keys('Enter');
    expect(game.state).to.include({ status: 'playing', step: 0 });
  });

  it('leaves the menu to the browser where there is no second action', async () => {
    expect([menuShows(await open('', 'poke-once'), 0), menuShows(await open(), 0)]).to.deep.equal([
      true,
      false,
    ]);
  });

  it('picks nothing in a recording, whose keys step through it', async () => {
    const played = await open();
    for (const cell of [0, 1]) played.input(['poke', cell]);
    const game = await open(`replay="${played.recording}"`);
    cellsOf(game)[2].click();
    game.focus();
    await keys('ArrowRight');
    expect(game.state.picks).to.deep.equal(['poke 0']);
  });

  it('lays the grid again for other rules, and keeps the focus in it', async () => {
    const game = await open();
    await press(game, 4);
    game.rows = 1;
    await game.updateComplete;
    expect(cellsOf(game)).to.have.length(3);
    await keys('Enter');
    expect(game.state.picks).to.deep.equal(['poke 2']);
  });

  it('picks with Space in a timed game, and hides the cells while that is paused', async () => {
    const game = await open('time="1 hour"');
    await press(game, 0);
    await keys('Space', 'p');
    expect(game.state).to.include({ status: 'paused', step: 2 });
    expect(getComputedStyle(cellsOf(game)[0]).visibility).to.equal('hidden');
    await keys('Enter');
    expect([game.state.status, game.state.step, focused(game)]).to.deep.equal(['playing', 2, 0]);
  });

  it('picks as the press comes down while a real-time game runs, and only then', async () => {
    const game = await open('', 'poke-race');
    await press(game, 0);
    await sendMouse({ type: 'down' });
    expect(game.state.picks).to.deep.equal(['poke 0', 'poke 0']);
    await sendMouse({ type: 'up' });
    expect(game.state.picks).to.have.length(2);
  });

  it('leaves the game’s other actions a button and a number key each', async () => {
    const game = await open('', 'poke-or-pass');
    await press(game, 1);
    await press(game, 2, 'right');
    await keys('1');
    game.focus();
    await keys('Space');
    game.shadowRoot.querySelector('[part~=pad] .actions button').click();
    expect(game.state.picks).to.deep.equal(['poke 1', 'mark 2', 'pass 0', 'pass 0']);
  });

  it('rings the cell of a hint and goes to it, until the next move', async () => {
    const game = await open('', 'poke-helped');
    const hinted = () =>
      cellsOf(game)
        .map(({ dataset }) => ('hinted' in dataset ? 'ring' : ''))
        .join();
    await press(game, 0);
    await keys('h');
    await waitUntil(() => focused(game) === 4, 'the hint', { timeout: 20_000 });
    expect(hinted()).to.equal(',,,,ring,');
    expect(game.shadowRoot.querySelector('.chip.hint').textContent).to.contain('To mark');
    await keys('x');
    expect([game.state.picks[1], hinted()]).to.deep.equal(['mark 4', ',,,,,']);
  });
});

describe('a game made with the kit', () => {
  it('has no hint and no autoplay without a bot, and says so', async () => {
    const game = await open('autoplay');
    expect(game.shadowRoot.querySelector('[part~=hint]')).to.equal(null);
    expect([await game.hint(), game.state.status]).to.deep.equal([null, 'ready']);
    expect(game.errors).to.deep.equal(['autoplay="" cannot be used. The game has no bot.']);
  });

  it('may be defined twice, but not over another element or its properties', () => {
    define();
    customElements.define('poke-other', class extends HTMLElement {});
    expect(() => define({ tag: 'poke-other' })).to.throw('another element with this tag');
    expect(() => define({ settings: { title: integer(1, 2, 1) } })).to.throw(
      '"title" needs another',
    );
  });
});
