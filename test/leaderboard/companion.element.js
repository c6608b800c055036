// What <arcade-levels> and <arcade-leaderboard> are built on.
import { expect, fixture } from '@open-wc/testing';
import { Companion } from '../../components/page/companion/element.js';
import { draw, h, icon } from '../../components/page/companion/markup.js';

describe('drawing markup', () => {
  it('keeps a node, its focus and its typing while things come and go around it', async () => {
    const box = await fixture('<div></div>');
    const form = (note, value) => [note && h('p', {}, note), h('input', { value }), note];
    draw(box, form('', 'Ada'));
    const input = box.querySelector('input');
    input.focus();
    input.value = 'Adam';
    draw(box, form('<b>', 'Ada'));
    expect(box.innerHTML).to.equal('<p>&lt;b&gt;</p><input>&lt;b&gt;');
    expect([document.activeElement === input, input.value]).to.deep.equal([true, 'Adam']);
    draw(box, form('', 'Bram'));
    expect([box.innerHTML, input.value]).to.deep.equal(['<input>', 'Bram']);
  });

  it('follows attributes, handlers, shapes and the length of a list', () => {
    const box = document.createElement('div');
    const heard = [];
    const button = (id, hidden) => h('button', { id, hidden, onclick: () => heard.push(id) });
    draw(box, [button(1, true), icon('M0 0'), h('p', { class: 'a' }), 'last']);
    expect(box.querySelector('path')).to.be.instanceOf(SVGPathElement);
    draw(box, [button(0, false), 'text', h('p', { id: 'b' })]);
    box.firstChild.click();
    expect([box.innerHTML, heard]).to.deep.equal([
      '<button id="0"></button>text<p id="b"></p>',
      [0],
    ]);
  });

  it('writes nothing when nothing has changed', () => {
    const box = document.createElement('div');
    const status = () => [h('p', { role: 'status' }, 'Sent', false, icon('M0 0'))];
    draw(box, status());
    const observer = new MutationObserver(() => {});
    observer.observe(box, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    draw(box, status());
    expect(observer.takeRecords()).to.deep.equal([]);
  });
});

describe('a companion', () => {
  function define(tag) {
    class Sign extends Companion {
      static {
        this.observe('first-word');
      }
      drawings = 0;
      constructor() {
        super([]);
      }
      connected(signal) {
        this.signal = signal;
      }
      render() {
        if (this.firstWord === 'bad') throw new Error('bad word');
        return [this.firstWord];
      }
      updated() {
        this.drawings++;
      }
    }
    customElements.define(tag, Sign);
  }

  it('takes a property from before its upgrade over the attribute, and then the latest', async () => {
    const sign = await fixture('<early-sign first-word="attribute"></early-sign>');
    sign.firstWord = 'early';
    define('early-sign');
    await sign.updateComplete;
    expect(sign.shadowRoot.textContent).to.equal('early');
    sign.firstWord = 'property';
    sign.setAttribute('first-word', 'latest');
    expect(await sign.updateComplete).to.equal(true);
    expect([sign.shadowRoot.textContent, sign.drawings]).to.deep.equal(['latest', 2]);
  });

  it('waits for a page, gets a signal for each stay, and outlives a failed drawing', async () => {
    define('late-sign');
    const sign = Object.assign(document.createElement('late-sign'), { firstWord: 'bad' });
    const first = sign.updateComplete.catch(({ message }) => message);
    const box = await fixture('<div></div>');
    expect(sign.shadowRoot).to.equal(null);
    box.append(sign);
    expect(await first).to.equal('bad word');
    const { signal } = sign;
    sign.firstWord = 'good';
    box.append(sign);
    await sign.updateComplete;
    expect(sign.shadowRoot.textContent).to.equal('good');
    expect([signal.aborted, sign.signal.aborted]).to.deep.equal([true, false]);
  });
});
