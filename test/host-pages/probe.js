// Scripts that run in the page before anything else, to watch or replace what the browser gives.

/** Counts timers, frame callbacks and observers that are waiting, in `pending()`. */
export function watchPending() {
  const waiting = new Set();
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [realStart, realStop] = [window[start], window[stop]];
    window[start] = (callback, delay) => {
      const id = realStart((time) => {
        if (start !== 'setInterval') waiting.delete(start + id);
        callback(time);
      }, delay);
      waiting.add(start + id);
      return id;
    };
    window[stop] = (id) => waiting.delete(start + id) && realStop(id);
  }
  window.pending = () => [
    ...waiting,
    ...[...document.querySelectorAll('*')]
      .flatMap((element) => element.shadowRoot?.getAnimations() ?? [])
      .filter(({ playState }) => playState === 'running')
      .map(() => 'animation'),
  ];
}

/** Replaces the screen's frames with `showFrames(count, milliseconds)`. */
export function takeOverFrames() {
  const callbacks = new Map();
  let [now, lastId] = [1000, 0];
  window.requestAnimationFrame = (callback) => callbacks.set(++lastId, callback) && lastId;
  window.cancelAnimationFrame = (id) => callbacks.delete(id);
  window.showFrames = (count, milliseconds) => {
    while (count--) {
      now += milliseconds;
      const due = [...callbacks.values()];
      callbacks.clear();
      for (const callback of due) callback(now);
    }
  };
}

export const before = (script) => ({ beforeLoad: (page) => page.addInitScript(script) });

/** Time goes on as usual, and `page.clock.runFor()` takes the place of a wait. */
export const WITH_CLOCK = { beforeLoad: (page) => page.clock.install() };

/** What the page holds on to after a garbage collection. */
export async function memoryOf(page) {
  const devTools = await page.context().newCDPSession(page);
  for (let round = 0; round < 3; round++) {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await devTools.send('HeapProfiler.collectGarbage');
  }
  const { nodes, jsEventListeners } = await devTools.send('Memory.getDOMCounters');
  await devTools.detach();
  return { nodes, listeners: jsEventListeners };
}
