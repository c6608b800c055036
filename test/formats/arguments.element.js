import { expect, fixture, waitUntil } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { defineGame, defineRules } from '../../components/kit/index.js';
import { first } from './gem-dig.js';

defineGame(defineRules(first), {
  name: 'gems',
  text: {
    'gems.title': 'Gems',
    'gems.rules': 'Dig.',
    'gems.keys': 'Click.',
    'gems.rest': 'Rest',
    'gems.dig': 'Dig at {argument}',
  },
  describe: () => '',
  createView({ board, play }) {
    const cells = Array.from({ length: 9 }, (_, cell) => {
      const node = board.appendChild(document.createElement('div'));
      node.style.height = '11%';
      node.addEventListener('click', () => play(['dig', cell]));
      return node;
    });
    return {
      show: ({ resources }) => resources.holes.forEach((cell) => (cells[cell].hidden = true)),
    };
  },
});

describe('a game with no directions, whose action carries a cell', () => {
  const open = () => fixture('<gem-dig seed="a" save="off"></gem-dig>');

  it('takes a click on a cell as one step, and Space as its button', async () => {
    const game = await open();
    const { x, y } = game.shadowRoot
      .querySelector('[part~=board]')
      .children[2].getBoundingClientRect();
    await sendMouse({ type: 'click', position: [x + 9, y + 9].map(Math.round) });
    expect(game.state).to.deep.include({ holes: [2], step: 1, score: 1 });
    await sendKeys({ press: 'Space' });
    expect(game.state).to.include({ said: 'rest', step: 2 });
  });

  it('leaves the arrow keys to the page', async () => {
    const game = await open();
    const heard = [];
    game.parentElement.addEventListener('keydown', ({ key }) => heard.push(key));
    game.focus();
    await sendKeys({ press: 'ArrowLeft' });
    expect([heard, game.state.status]).to.deep.equal([['ArrowLeft'], 'ready']);
  });

  it('gives a hint that input() takes, and shows one in words', async () => {
    const game = await open();
    expect(game.input(await game.hint())).to.equal(true);
    game.focus();
    await sendKeys({ press: 'h' });
    const hint = () => game.shadowRoot.querySelector('.hint')?.textContent.trim();
    await waitUntil(hint, 'a hint', { timeout: 20_000 });
    expect(hint()).to.equal('Hint: Dig at 2');
  });
});
