import assert from 'node:assert/strict';
import { test } from 'node:test';
import { before, watchPending } from '../host-pages/probe.js';
import { open } from '../support/page.js';

const SCRIPT = '<script src="/south-park-run.js"></script>';

/** Has the page count the sprites of each task, and tell how many colours the scene has. */
function watchSprites() {
  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  let inTask = 0;
  window.batches = [];
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    if (!inTask++) queueMicrotask(() => (window.batches.push(inTask), (inTask = 0)));
    return transferToImageBitmap.call(this);
  };
  window.colours = (game) => {
    const canvas = game.shadowRoot.querySelector('[part~=board] canvas');
    const pen = new OffscreenCanvas(90, 55).getContext('2d');
    pen.drawImage(canvas, 0, 0, 90, 55);
    return new Set(new Uint32Array(pen.getImageData(0, 0, 90, 55).data.buffer)).size;
  };
}

const WATCH = `<script>(${watchSprites})()</script>`;

test('the first picture is printed a sprite to a task, and leaves nothing waiting', async () => {
  const { page, errors } = await open(
    `${WATCH}${SCRIPT}<south-park-run id="game" seed="1"></south-park-run>`,
    before(watchPending),
  );
  await page.waitForFunction('colours(game) > 100 && !pending().length', null, { polling: 100 });
  const batches = await page.evaluate('batches');
  assert.deepEqual([...new Set(batches)], [1]);
  assert.ok(batches.length > 10 && batches.length < 30, `${batches.length} sprites`);
  assert.deepEqual(errors, []);
});

for (const [when, script] of Object.entries({
  'just before': `await add(); dispatchEvent(new Event('beforeprint'));`,
  during: `addEventListener('beforeprint', () => add().then(seen));`,
})) {
  test(`a scene that is made ${when} printing is painted at once`, async () => {
    const { page } = await open(`${WATCH}${SCRIPT}`);
    await page.evaluate(`(async () => {
      const game = document.createElement('south-park-run');
      game.seed = '1';
      const add = async () => { document.body.append(game); game.state; await game.updateComplete; };
      const seen = () => (window.painted = colours(game));
      ${script}
      if (game.isConnected) seen();
    })()`);
    if (when === 'during') await page.pdf();
    const painted = await page.evaluate('window.painted');
    assert.ok(painted > 100, `${painted} colours`);
  });
}

test('the start of play prints its many new poses a few to a frame', async () => {
  const { page } = await open(
    `${WATCH}${SCRIPT}<south-park-run id="game" seed="1" speed="0.25"></south-park-run>`,
  );
  await page.waitForFunction('colours(game) > 100', null, { polling: 100 });
  await page.evaluate('batches.length = 0; game.start()');
  await page.waitForFunction('game.state.step > 40');
  const batches = await page.evaluate('batches');
  assert.ok(batches.reduce((sum, count) => sum + count) > 20);
  // Two poses, and the player's first stride, which has no earlier pose to hold.
  assert.ok(Math.max(...batches) <= 3, `${batches}`);
});
