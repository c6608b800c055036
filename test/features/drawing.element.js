import { expect, fixture, nextFrame } from '@open-wc/testing';
import '../../components/index.js';

const ROUND = ['left', 'down', 'right', 'up'];

const settled = (game) =>
  Promise.allSettled(game.shadowRoot.getAnimations().map(({ finished }) => finished)).then(
    nextFrame,
  );

/** The cell under the middle of a node, going by where the browser laid it out. */
function cellOf(node, area, columns, rows) {
  const box = node.getBoundingClientRect();
  const whole = area.getBoundingClientRect();
  return [
    Math.floor(((box.x + box.width / 2 - whole.x) / whole.width) * columns),
    Math.floor(((box.y + box.height / 2 - whole.y) / whole.height) * rows),
  ];
}

function drawnBoard(game) {
  const board = game.state.board.map((row) => row.map(() => 0));
  const area = game.shadowRoot.querySelector('.grid');
  for (const tile of area.querySelectorAll('.tile:not(.leaving)')) {
    const [x, y] = cellOf(tile, area, board[0].length, board.length);
    board[y][x] += +tile.textContent;
  }
  return board;
}

for (const tag of ['game-2048', 'threes-1536']) {
  describe(`the picture of ${tag}`, () => {
    it('matches the state after moves faster than the animation, undo and a new size', async () => {
      const game = await fixture(`<${tag} size="5x4" seed="a" save="off"></${tag}>`);
      const changes = [
        () => Array.from({ length: 30 }, (_, move) => game.input(ROUND[move % 4])),
        () => game.input('left'),
        () => game.undo(),
        () => (game.size = '3x6'),
      ];
      for (const change of changes) {
        change();
        await game.updateComplete;
        await settled(game);
        expect(drawnBoard(game)).to.eql(game.state.board);
      }
    });

    it('has square cells and changes before the next frame', async () => {
      const game = await fixture(`<${tag} size="6x3" seed="a" save="off"></${tag}>`);
      const area = game.shadowRoot.querySelector('.grid');
      const { width, height } = area.querySelector('.cell').getBoundingClientRect();
      expect(width / height).to.be.closeTo(1, 0.03);
      const before = area.innerHTML;
      ROUND.some((way) => game.input(way));
      expect(area.innerHTML).not.to.equal(before);
    });
  });
}

describe('the picture of snake-game', () => {
  it('covers the cells of the body and no others, across edges too', async () => {
    const game = await fixture(
      '<snake-game size="9x7" walls="wrap" speed="step" goal="full" seed="a" save="off"></snake-game>',
    );
    const area = game.shadowRoot.querySelector('.field');
    const covered = (x, y) =>
      [...area.querySelectorAll('.tail, .body path, path.body')].some((path) =>
        path[path.matches('.tail') ? 'isPointInFill' : 'isPointInStroke'](
          Object.assign(path.ownerSVGElement.createSVGPoint(), { x: x + 0.5, y: y + 0.5 }),
        ),
      );
    while (game.state.snakes[0].body.length < 40) {
      game.input((await game.hint()) ?? game.state.snakes[0].direction);
      const { snakes, food, step } = game.state;
      // With more moves than this in a frame, the view would draw afresh and not step by step.
      if (step % 3 === 0) await nextFrame();
      if (step % 16) continue;
      await settled(game);
      const cells = Array.from({ length: 63 }, (_, cell) => [cell % 9, Math.floor(cell / 9)]);
      const [head, ...trunk] = snakes[0].body;
      expect(cells.filter(([x, y]) => covered(x, y))).to.have.deep.members(trunk);
      const heads = [...area.querySelectorAll('.face')].map((node) => cellOf(node, area, 9, 7));
      // One that has crossed an edge has left its twin outside.
      expect(heads.filter(([x, y]) => x >= 0 && x < 9 && y >= 0 && y < 7)).to.eql([head]);
      expect(cellOf(area.querySelector('.apple'), area, 9, 7)).to.eql(food);
    }
  }).timeout(60_000);
});
