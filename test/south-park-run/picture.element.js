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

for (const sides of ['width="40" height="20"', 'viewBox="0 0 40 20"']) {
  it(`paints a page's colour, and its drawing of ${sides} in its own shape`, async () => {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${sides}><rect width="40" height="20" fill="#f0f"/></svg>`;
    const game = await fixture(
      `<south-park-run position="...................." save="off" hero="data:image/svg+xml;base64,${btoa(svg)}"
        style="--arcade-road:lime"></south-park-run>`,
    );
    const pen = new OffscreenCanvas(900, 550).getContext('2d');
    const count = (colour, ...box) => {
      pen.drawImage(game.shadowRoot.querySelector('[part~=board] canvas'), 0, 0, 900, 550);
      return new Uint32Array(pen.getImageData(...box).data.buffer).filter((each) => each === colour)
        .length;
    };
    const [MAGENTA, LIME] = [0xffff00ff, 0xff00ff00];
    await waitUntil(() => count(MAGENTA, 450, 0, 1, 550), 'the hero', { timeout: 20_000 });
    expect(count(MAGENTA, 450, 0, 1, 550)).to.be.closeTo(55, 5);
    expect(count(MAGENTA, 0, 370, 900, 1)).to.be.closeTo(110, 6);
    expect(count(LIME, 0, 295, 900, 1)).to.be.above(600);
  });
}
