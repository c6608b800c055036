import { expect } from '@open-wc/testing';
import { Playback } from '../../components/core/playback.js';
import { decode } from '../../components/core/recording.js';
import { describeEach, events, frames, heard, part, settle } from './elements.js';

const details = (name) => events.filter(({ type }) => type === name).map(({ detail }) => detail);

describeEach(({ tag, rules, realTime, win, loss, goesOn, mount, playOut }) => {
  it('sends no event until something happens', async () => {
    await mount();
    await frames(2);
    expect(heard()).to.deep.equal([]);
  });

  it('tells the page of a start, a pause and a resume, with the game, state and source', async () => {
    const game = await mount();
    for (const method of ['start', 'pause', 'resume']) {
      game[method]();
      game[method]();
      const [{ detail }] = events;
      expect(heard()).to.deep.equal([method]);
      expect(detail).to.deep.equal({ game: tag, state: game.state, source: 'player' });
      expect(detail.state).to.equal(game.state);
    }
  });

  it('sends one game-change a frame, and none while nothing changes', async () => {
    const game = await mount();
    const changes = async (act) => {
      act();
      await frames();
      const states = details('game-change').map(({ state }) => state);
      events.length = 0;
      return states.map((state) => state === game.state);
    };
    const moves = () => ['down', 'right', 'up'].forEach((action) => game.input(action));
    expect(await changes(moves)).to.deep.equal([true]);
    expect(await changes(() => (realTime ? game.pause() : game.undo()))).to.deep.equal([true]);
    expect(await changes(() => {})).to.deep.equal([]);
    expect(await changes(() => game.restart())).to.deep.equal([true]);
    expect(await changes(() => {})).to.deep.equal([]);
  });

  it('tells of each new score and of a win, from which resume() goes on if play can', async () => {
    const game = await playOut(win);
    const [won] = details('game-win');
    const scores = details('game-score').map(({ state }) => state.score);
    expect(won).to.include({ game: tag, source: win.actions ? 'player' : 'bot' });
    expect(won).to.include({ recording: game.recording, assisted: !win.actions });
    expect(won.state).to.include({ status: 'won', over: !goesOn, score: scores.at(-1) });
    expect(scores.filter((score, index) => score === scores[index - 1])).to.deep.equal([]);
    expect(details('game-over').map(({ assisted }) => assisted)).to.deep.equal(
      goesOn ? [] : [true],
    );
    expect(heard('change', 'score').join()).to.equal(goesOn ? 'start,win' : 'start,win,over');
    expect(part(game, 'message').textContent).to.include('Score');

    game.resume();
    expect(game.state.status).to.equal(goesOn ? 'playing' : 'won');
    expect(heard()).to.deep.equal(goesOn ? ['resume'] : []);
  });

  it('tells of a loss once, with a recording that replays to it', async () => {
    const game = await playOut(loss);
    await frames(2);
    const { state, recording } = game;
    expect(state).to.include({ status: 'lost', over: true });
    const [{ duration }] = game.results;
    expect(duration).to.be.at.least(0);
    expect(details('game-over')).to.deep.equal([
      { game: tag, state, source: 'player', recording, assisted: false, counts: true, duration },
    ]);
    expect(heard('change', 'score')).to.deep.equal(['start', 'over']);
    expect([game.input('up'), await game.hint()]).to.deep.equal([false, null]);
    const playback = new Playback(decode(recording, [rules]));
    while (!playback.finished) playback.advance();
    expect(playback.game.state).to.deep.equal(state);
  });

  if (!realTime) {
    it('tells of a loss again after an undo, as assisted', async () => {
      const game = await playOut(loss);
      game.undo();
      game.input(loss.actions.at(-1));
      expect(details('game-over').map(({ assisted }) => assisted)).to.deep.equal([false, true]);
    });
  }

  it('lets a listener restart the game as it ends', async () => {
    const restart = (event) => event.composedPath()[0].restart();
    document.addEventListener('game-over', restart, { once: true });
    const game = await playOut(loss);
    await frames(2);
    expect(game.state).to.include({ status: 'ready', step: 0 });
  });

  it('plays the replay attribute to its end, and then gives the visitor their game back', async () => {
    const player = await playOut(loss);
    const { recording, state } = player;
    player.remove();
    const game = await mount({ speed: 4 });
    const own = game.state;
    game.setAttribute('replay', recording);
    await settle();
    events.length = 0;
    expect(game.state).to.include({ status: 'ready', step: 0 });
    expect(game.input('down')).to.equal(false);
    game.start();
    while (!game.state.over) await frames();
    expect(game.state).to.deep.equal(state);
    expect(details('game-over').map((detail) => detail.recording)).to.deep.equal([recording]);
    expect([...new Set(events.map(({ detail }) => detail.source))]).to.deep.equal(['replay']);
    game.removeAttribute('replay');
    expect(game.state).to.equal(own);
  });
});
