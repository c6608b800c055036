import { expect } from '@open-wc/testing';
import { byProperty } from '../../components/cabinet/attributes.js';
import { sendKeys } from '@web/test-runner-commands';
import { Game } from '../../components/core/game.js';
import { configure } from '../../components/cabinet/attributes.js';
import { describeEach, frames, part, settle } from './elements.js';
import { isDeeplyFrozen } from './games.js';

describeEach(({ tag, rules, usual, realTime, mount }) => {
  const reference = () => new Game(rules, configure(rules, usual).options);

  it("is ready with the engine's first state, and waits", async () => {
    const game = await mount();
    await frames(4);
    expect(game.state).to.deep.equal({ ...reference().state, status: 'ready' });
    expect(game.recording).to.equal(reference().recording);
    expect(game.options).to.deep.include({
      ...byProperty(reference().options),
      speed: 1,
      save: false,
    });
    expect(game.errors).to.deep.equal([]);
  });

  it('answers before it is in a page', () => {
    const game = Object.assign(document.createElement(tag), usual, { save: false });
    expect(game.state.status).to.equal('ready');
    expect(game.input('down')).to.equal(true);
    expect(game.state.status).to.equal('playing');
  });

  it('starts, pauses, resumes and restarts, without taking focus', async () => {
    const game = await mount();
    const first = game.state;
    const after = (method) => (game[method](), game.state.status);
    expect(['resume', 'pause', 'start', 'start'].map(after).join()).to.equal(
      'ready,ready,playing,playing',
    );
    game.input('down');
    expect(['pause', 'pause', 'resume', 'restart'].map(after).join()).to.equal(
      'paused,paused,playing,ready',
    );
    await settle();
    expect(game.state).to.deep.equal(first);
    expect(game.matches(':focus-within')).to.equal(false);
    game.focus();
    expect(game.shadowRoot.activeElement === part(game, 'board')).to.equal(true);
  });

  it('plays an input as the engine does, and says whether it did anything', async () => {
    const game = await mount();
    expect([game.input('jump'), game.input('continue')]).to.deep.equal([false, false]);
    expect(game.state.status).to.equal('ready');
    expect([game.input('down', 2), game.input('down')]).to.deep.equal([false, true]);
    while (!game.state.step) await frames();
    const engine = reference();
    engine.input('down');
    engine.tick(game.state.step);
    expect(game.state).to.deep.equal(engine.state);
    expect(game.recording).to.equal(engine.recording);
  });

  it('stands still and takes no input while paused', async () => {
    const game = await mount();
    game.start();
    game.pause();
    const { state } = game;
    expect(game.input('down')).to.equal(false);
    await frames(4);
    expect(game.state).to.equal(state);
  });

  it('has a frozen state that is the same object until the game changes', async () => {
    const game = await mount();
    const { state } = game;
    game.theme = 'dark';
    await frames(2);
    expect(game.state).to.equal(state);
    game.input('down');
    expect(game.state).not.to.equal(state);
    expect(game.state).to.equal(game.state);
    expect([state, game.state].every(isDeeplyFrozen)).to.equal(true);
    expect(state.status).to.equal('ready');
  });

  it('has read-only state, options, errors and recording', async () => {
    const game = await mount();
    for (const name of ['state', 'options', 'errors', 'recording']) {
      expect(() => (game[name] = null), name).to.throw(TypeError);
      expect(isDeeplyFrozen(game[name]), name).to.equal(true);
    }
  });

  it('gives the terms that its score counts under, whatever it shows', async () => {
    const game = await mount();
    Object.assign(game, { seed: 'daily', attempts: 2, timezone: 'asia/tokyo', speed: 'fast' });
    const { terms } = game;
    const speed = realTime ? 1.5 : 1;
    expect(terms).to.include({ seed: 'daily', attempts: 2, timezone: 'Asia/Tokyo', speed });
    expect(configure(rules, terms).options).to.deep.equal({
      ...reference().options,
      seed: 'daily',
    });
    game.watch(reference().recording);
    expect([game.linked, game.options.seed]).to.deep.equal([true, usual.seed]);
    expect(game.terms).to.deep.equal(terms);
  });

  it(realTime ? 'has no undo' : 'undoes a move', async () => {
    const game = await mount();
    expect(game.undo()).to.equal(false);
    game.input('down');
    expect(game.undo()).to.equal(!realTime);
    expect(game.recording === reference().recording).to.equal(!realTime);
  });

  it("gives the bot's choice as a hint, and does not play it", async () => {
    const game = await mount();
    const { state } = game;
    const hint = game.hint();
    expect(hint).to.be.instanceOf(Promise);
    expect(await hint).to.equal(reference().hint());
    expect(game.state).to.equal(state);
  });

  it('has its parts, and their buttons work', async () => {
    const game = await mount({ pad: 'on' });
    const parts = ['board', 'score', 'best', 'message', 'start', 'restart', 'hint', 'pad'];
    for (const name of [...parts, realTime ? 'pause' : 'undo']) {
      expect(part(game, name)?.getBoundingClientRect().width, name).to.be.above(0);
    }
    expect(part(game, 'board').childElementCount).to.be.above(0);
    part(game, 'start').click();
    await settle();
    expect([game.state.status, !!part(game, 'message')]).to.deep.equal(['playing', false]);
    game.input('down');
    await settle();
    part(game, realTime ? 'pause' : 'undo').click();
    expect(game.state).to.include(realTime ? { status: 'paused' } : { step: 0 });
    game.input('down');
    part(game, 'restart').click();
    expect(game.recording).to.equal(reference().recording);
  });

  it('leaves out the features named by without', async () => {
    const game = await mount({ without: 'undo hint scores' });
    game.input('down');
    expect([game.undo(), await game.hint()]).to.deep.equal([false, null]);
    expect(['undo', 'hint', 'best'].filter((name) => part(game, name))).to.deep.equal([]);
  });

  for (const key of ['ArrowDown', 's']) {
    it(`plays a real press of ${key}, but only with focus`, async () => {
      const game = await mount();
      await sendKeys({ press: key });
      expect(game.state.status).to.equal('ready');
      game.focus();
      await sendKeys({ press: key });
      const engine = reference();
      // Where a direction holds, letting go of its key stops.
      for (const action of ['down', 'stop']) engine.input(action);
      expect(game.state.status).to.equal('playing');
      expect(game.recording).to.equal(engine.recording);
    });
  }

  it('starts with Enter, and pauses and resumes with P', async () => {
    const game = await mount();
    game.focus();
    const statuses = [];
    for (const press of ['Enter', 'p', 'p', 'Escape']) {
      await sendKeys({ press });
      statuses.push(game.state.status);
    }
    expect(statuses).to.deep.equal([
      'playing',
      'paused',
      'playing',
      realTime ? 'paused' : 'playing',
    ]);
  });
});
