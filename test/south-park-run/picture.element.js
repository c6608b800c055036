import { expect, fixture, waitUntil } from '@open-wc/testing';
import '../../components/south-park-run/define.js';

it('paints the sky and the road', async () => {
  const game = await fixture('<south-park-run seed="1" save="off"></south-park-run>');
  const pen = document.createElement('canvas').getContext('2d');
  const colourAt = (x, y) => {
    pen.drawImage(game.shadowRoot.querySelector('[part~=board] canvas'), 0, 0, 180, 110);
    return [...pen.getImageData(x, y, 1, 1).data];
  };
  await waitUntil(() => colourAt(1, 1)[3], 'the first picture', { timeout: 20_000 });
  expect(colourAt(1, 1)).to.deep.equal([0x62, 0xb2, 0xea, 255]);
  expect(colourAt(1, 59)).to.deep.equal([0x8f, 0x9b, 0xbd, 255]);
});
