// What the element does in every engine, with the server's answers made up.
import { expect, fixture, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../components/game-2048/define.js';
import '../../components/leaderboard/index.js';
import '../../components/locales/de.js';

const ROW = { line: 1, rank: 1, name: 'Ada', score: 1200, watchable: true };
const GAME = '<game-2048 position="2 2/. ." moves="1" goal="16" save="off"></game-2048>';

describe('<arcade-leaderboard>', () => {
  const real = { fetch: window.fetch, warn: console.warn };
  let asked, warnings, answer;

  beforeEach(() => {
    [asked, warnings] = [[], []];
    answer = { rows: [ROW], you: null, score: 4, best: 4, rank: 2 };
    console.warn = (message) => warnings.push(message);
    window.fetch = async (address, init) => {
      asked.push({ address: new URL(address), ...init });
      return new Response(JSON.stringify(await answer), { headers: { 'arcade-leaderboard': '1' } });
    };
  });
  afterEach(() => {
    window.fetch = real.fetch;
    console.warn = real.warn;
    for (const key of Object.keys(localStorage))
      if (/:(player|unsent|entered|verdict):/.test(key)) localStorage.removeItem(key);
  });

  async function mount(attributes = 'src="/scores"', before = GAME) {
    const box = await fixture(
      `<div>${before}<arcade-leaderboard ${attributes}></arcade-leaderboard></div>`,
    );
    const board = box.lastElementChild;
    const find = (selector) => board.shadowRoot.querySelector(selector);
    const until = (check) => waitUntil(check, `${check}`, { timeout: 10_000 });
    const shows = (words) => until(() => find('.frame')?.textContent.includes(words));
    return { box, game: box.firstElementChild, board, find, until, shows };
  }

  it('says that it is loading, and then lists its game’s rules', async () => {
    let arrive;
    const standings = answer;
    answer = new Promise((resolve) => (arrive = resolve));
    const { find, shows } = await mount();
    await shows('Loading');
    expect(find('.list').getAttribute('aria-busy')).to.equal('true');
    arrive(standings);
    await shows('1,200');
    expect(asked[0].address.pathname).to.equal('/scores/v1/lists/game-2048');
    expect(Object.fromEntries(asked[0].address.searchParams)).to.include({
      position: '2 2/. .',
      moves: '1',
      seed: 'random',
      period: 'all',
      limit: '10',
    });
    expect(asked[0]).to.deep.include({ credentials: 'omit', headers: {} });
  });

  it('reads its attributes as people type them', async () => {
    for (const [src, address] of [
      [' “Scores.Example.com/” ', 'https://scores.example.com/v1'],
      ['https://example.com/scores/?game=snake-game#top', 'https://example.com/scores/v1'],
      ['localhost:8787', 'http://localhost:8787/v1'],
    ]) {
      const { box, shows } = await mount(
        `src="${src}" period=" This Week" limit="２０" board=" a  b "`,
      );
      await shows('Ada');
      const { href, searchParams } = asked.at(-1).address;
      expect(href.split('/lists')[0]).to.equal(address);
      expect(Object.fromEntries(searchParams)).to.include({
        period: 'week',
        limit: '20',
        board: 'a b',
      });
      box.remove();
    }
    expect(warnings).to.deep.equal([]);
  });

  it('names what the page got wrong, and asks for nothing that it cannot name', async () => {
    for (const [attributes, cause] of [
      ['', 'It needs src'],
      ['src="javascript:alert(1)"', 'Allowed: an http or https address'],
      ['src="/scores" for="gone"', 'There is no game with the id "gone"'],
      [`src="/scores" board="${'b'.repeat(61)}"`, 'up to 60 characters'],
    ]) {
      const { box, shows } = await mount(attributes);
      await shows(cause);
      expect(warnings.at(-1)).to.include(cause);
      box.remove();
    }
    expect(asked).to.deep.equal([]);
    await (await mount('src="/scores" limit="500"')).shows('Ada');
    expect(warnings.at(-1)).to.include('limit="500" cannot be used');
  });

  it('follows its game’s theme, custom properties, language and rules, and a game that comes late', async () => {
    const { box, board, find, shows, until } = await mount(
      'src="/scores" style="--arcade-radius: 3px"',
      '',
    );
    await shows('There is no game');
    box.insertAdjacentHTML('afterbegin', GAME);
    await shows('Ada');
    const game = box.firstElementChild;
    Object.assign(game, { theme: 'dark', lang: 'de', moves: 2 });
    game.style.cssText = '--arcade-accent: rgb(0, 120, 80); --arcade-radius: 30px';
    await shows('1.200');
    await until(() => asked.at(-1).address.searchParams.get('moves') === '2');
    await board.updateComplete;
    expect(find('header').textContent).to.include('Bestenliste');
    const [frame, tab] = ['.frame', '[aria-pressed=true]'].map((each) =>
      getComputedStyle(find(each)),
    );
    expect([frame.backgroundColor, frame.borderTopLeftRadius, tab.backgroundColor]).to.deep.equal([
      'rgb(28, 29, 38)',
      '3px',
      'rgb(0, 120, 80)',
    ]);
  });

  it('changes its list by keyboard, and keeps the focus on the tab', async () => {
    const { find, shows, until } = await mount();
    await shows('Ada');
    for (const period of ['day', 'week', 'all']) {
      find(`#${period}`).focus();
      await sendKeys({ press: 'Enter' });
      await until(() => asked.at(-1).address.searchParams.get('period') === period);
      expect(find('[aria-pressed=true]').matches(':focus')).to.equal(true);
    }
  });

  it('sends a game once it has a name, though the page restarts the game as it ends', async () => {
    const { game, board, find, shows } = await mount();
    const entries = [];
    board.addEventListener('leaderboard-entry', ({ detail }) => entries.push(detail));
    game.addEventListener('game-over', (event) => (event.stopPropagation(), game.restart()));
    await shows('Ada');
    game.input('left');
    await shows('Add your score of 4?');
    find('[part=name]').focus();
    await sendKeys({ type: 'Bo' });
    await sendKeys({ press: 'Enter' });
    await shows('Your place: 2.');
    const posts = asked.filter(({ method }) => method === 'POST');
    expect(posts.map(({ body }) => JSON.parse(body).name)).to.deep.equal(['Bo']);
    expect(posts[0].headers.authorization).to.match(/^Bearer \d+(-\d+){4}$/);
    expect(entries).to.deep.equal([{ rank: 2, score: 4 }]);
  });
});
