import { expect, fixture } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { registerText } from '../../components/game-2048/define.js';

const textOf = (game, part) => game.shadowRoot.querySelector(`[part~=${part}]`).textContent.trim();

it('takes its text and number format from the nearest language', async () => {
  registerText('nl', { score: 'Punten' });
  const { firstElementChild: game } = await fixture(
    '<div lang="nl-BE"><game-2048 position="512 512/. ." goal="4096" save="off"></game-2048></div>',
  );
  await game.updateComplete;
  game.focus();
  await sendKeys({ press: 'ArrowLeft' });
  await game.updateComplete;
  expect(textOf(game, 'score')).to.match(/^Punten\s+1\.024/);
});
