import { expect, fixture, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { defineGame, defineRules } from '../../components/kit/index.js';
import { COUNTER } from './counter.js';
import { DRAWING } from './word-game.js';
import { WORD_RULES } from './word-rules.js';

const controls = { ...WORD_RULES.controls, alphabet: 'абвгдеёжзийк' };
defineGame(defineRules({ ...WORD_RULES, tag: 'word-cyrillic', controls }), DRAWING);
defineGame(defineRules({ ...COUNTER, controls: { keys: { r: 'add', Space: 'add' } } }), {
  ...DRAWING,
  text: { ...DRAWING.text, 'word.add': 'Add' },
  createView: () => ({ show() {} }),
});

async function focused(more = '', tag = 'word-game') {
  const game = await fixture(`<${tag} save="off" ${more}></${tag}>`);
  game.focus();
  return game;
}

const all = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
const textsOf = (game, selector) => all(game, selector).map((each) => each.textContent.trim());
const press = (key) => sendKeys({ press: key });

describe('a game that is typed in', () => {
  it('takes every letter, in either case, so that none is a shortcut', async () => {
    const game = await focused('moves="6"');
    for (const type of ['crane', 'BURPS', 'slate']) {
      await sendKeys({ type });
      await press('Enter');
    }
    await sendKeys({ type: 'hmfzx' });
    await press('Backspace');
    const { guesses, typed, movesLeft, status } = game.state;
    expect([guesses, typed, movesLeft]).to.eql([['crane', 'burps', 'slate'], 'hmfz', 3]);
    expect([status, all(game, '[role=dialog]')]).to.eql(['playing', []]);
  });

  it('keeps its keys from the page, and leaves it combinations', async () => {
    const game = await focused();
    const heard = [];
    const stop = new AbortController();
    for (const name of ['keydown', 'keyup']) {
      document.addEventListener(name, ({ key }) => heard.push(key), { signal: stop.signal });
    }
    await sendKeys({ type: 'ab' });
    await press('Backspace');
    expect(heard).to.eql([]);
    const combination = { key: 'c', ctrlKey: true, bubbles: true, composed: true };
    all(game, '[part~=board]')[0].dispatchEvent(new KeyboardEvent('keydown', combination));
    stop.abort();
    expect([heard, game.state.typed]).to.eql([['c'], 'a']);
  });

  it('leaves Enter to a card, and an ended game alone whatever is typed', async () => {
    const game = await focused();
    await press('Enter');
    expect(game.state.status).to.equal('playing');
    await sendKeys({ type: 'dwarf' });
    await press('Enter');
    await sendKeys({ type: 'ru' });
    expect([game.state.status, game.state.guesses]).to.eql(['won', ['dwarf']]);
  });

  it('shows and says why a guess is declined, until the next letter', async () => {
    const game = await focused();
    await sendKeys({ type: 'abc' });
    await press('Enter');
    const reason = ['“abc” is not in the list.'];
    expect([textsOf(game, '[part=reason]'), textsOf(game, '[aria-live]')]).to.eql([reason, reason]);
    await press('d');
    expect(textsOf(game, '[part=reason]')).to.eql([]);
  });

  it('lists no letter in its help, and reads the board on = or a full stop', async () => {
    const game = await focused();
    await sendKeys({ type: 'ab.' });
    expect(textsOf(game, '[aria-live]')[0]).to.match(/^Typed: ab\./);
    await sendKeys({ type: 'c=' });
    expect(textsOf(game, '[aria-live]')[0]).to.match(/^Typed: abc\./);
    expect(textsOf(game, '#keys')[0]).to.match(/Enter\. =: /);
    all(game, '[aria-label="How to play"]')[0].click();
    await game.updateComplete;
    expect(textsOf(game, 'kbd')).to.eql(['=', '?']);
  });

  it('has no undo by button or method, whatever else the page leaves out', async () => {
    for (const more of ['', 'without="help"']) {
      const game = await focused(more);
      await sendKeys({ type: 'ab' });
      expect([game.undo(), all(game, '[part~=undo]'), game.errors]).to.eql([false, [], []]);
      expect(all(game, '[aria-label="How to play"]').length).to.equal(more ? 0 : 1);
    }
  });

  it('has a keyboard on the screen, in the order of its alphabet if that is not Latin', async () => {
    const latin = await focused('pad');
    expect(textsOf(latin, '[part=key]').join('')).to.equal('qwertyuiopasdfghjklzxcvbnmEraseGuess');
    for (const index of [1, 2, 26]) all(latin, '[part=key]')[index].click();
    expect(latin.state.typed).to.equal('w');
    const other = await focused('pad', 'word-cyrillic');
    expect(textsOf(other, '.letters')).to.eql(['абвгде', 'ёжзийк']);
    all(other, '[part~=board]')[0].dispatchEvent(
      new KeyboardEvent('keydown', { key: 'В', code: 'KeyD', bubbles: true, composed: true }),
    );
    other.focus();
    await press('r');
    expect(other.state.typed).to.equal('c');
  });

  it('reads a list of faces as the tile games do, and loads its pictures', async () => {
    const picture = 'data:image/svg+xml,%3Csvg xmlns=%22http://www.w3.org/2000/svg%22/%3E';
    const game = await focused(`medals="🥇, ${picture}"`);
    await waitUntil(() => all(game, '.word-rows img')[0], 'the picture', { timeout: 20_000 });
    expect(game.options.medals).to.eql(['🥇', picture]);
  });
});

it('a key of a game’s own takes the place of that shortcut, and of no other', async () => {
  const game = await focused('', 'up-counter');
  for (const key of ['r', 'r', 'Space', 'u']) await press(key);
  expect(game.state.rolls.length).to.equal(2);
});
