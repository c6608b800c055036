import { expect, fixture, nextFrame } from '@open-wc/testing';
import '../../components/threes-1536/define.js';

const open = (attributes) =>
  fixture(`<threes-1536 spawn="off" goal="1536" save="off" ${attributes}></threes-1536>`);
const all = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];

/** The way that each card's face is turned, as up, right, down or left from 0; null if it is not. */
const gazes = (game) =>
  all(game, '.tile:not(.leaving) .mug').map((mug) =>
    mug.matches('.eager') ? +/to(\d)/.exec(mug.getAttribute('class'))[1] : null,
  );

describe("the faces of Threes' cards", () => {
  it('turn to a partner beside them, and to no other card', async () => {
    const game = await open('position="1 2 2 6/6 # 3 12/6 . . 1/1 1 . 3"');
    expect(gazes(game)).to.eql([1, 3, null, null, 2, null, null, 0, null, null, null, null]);
  });

  it('do not see round the edge of the board, and follow moves and undo', async () => {
    const game = await open('position="6 . 3/3 . ./. . 6"');
    expect(gazes(game)).to.eql([null, null, null, null]);
    game.input('down');
    game.input('down');
    game.input('right');
    game.input('right');
    expect(gazes(game).filter((way) => way !== null)).to.have.length(
      game.state.board.flatMap((row, y, rows) =>
        row.filter(
          (card, x) =>
            card && [row[x - 1], row[x + 1], rows[y - 1]?.[x], rows[y + 1]?.[x]].includes(card),
        ),
      ).length,
    );
    while (game.undo());
    expect(gazes(game)).to.eql([null, null, null, null]);
  });

  it('differ from value to value, and give way to the faces of the page', async () => {
    const game = await open('position="1 2 3 6/12 24 48 96/192 384 768 ."');
    expect(new Set(all(game, '.trait').map((path) => path.getAttribute('d'))).size).to.equal(11);
    game.tiles = '🫘, ☕';
    await game.updateComplete;
    await nextFrame();
    expect(all(game, '.mug')).to.have.length(9);
  });
});

describe('a new highest card', () => {
  it('is shown and said, and a second of its kind is not', async () => {
    const game = await open('position="12 12 6/. . ./. 12 12"');
    const after = async (move) => {
      all(game, '.sparks').forEach((sparks) => sparks.remove());
      game.input(move);
      await game.updateComplete;
      return [
        all(game, '.sparks').length,
        /New highest card: 24!/.test(all(game, '[aria-live]')[0].textContent),
      ];
    };
    expect(await after('left')).to.eql([1, true]);
    expect(await after('left')).to.eql([0, false]);
    expect(game.state.board[2][0]).to.equal(24);
  });
});
