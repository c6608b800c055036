/** WebDriver's code points for the keys that have no character of their own. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: '\uE00D',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Meta: '\uE03D',
};

const BUTTONS = { left: 0, middle: 1, right: 2 };

function keyValue(name) {
  const value = KEYS[name] ?? /^(?:Key|Digit)(.)$/.exec(name)?.[1].toLowerCase() ?? name;
  if (value.length > 1) throw new Error(`No WebDriver code is listed for the key "${name}".`);
  return value;
}

const keyDown = (name) => ({ type: 'keyDown', value: keyValue(name) });
const keyUp = (name) => ({ type: 'keyUp', value: keyValue(name) });
const moveTo = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
const button = (type, options) => ({ type, button: BUTTONS[options?.button ?? 'left'] });

/**
 * The part of Puppeteer's Page that the test runner's commands call, over a WebDriver session.
 * The runner's own WebDriver support cannot hold a key down.
 */
export function webDriverPage(send) {
  const perform = (type, actions) =>
    send('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const keys = (...actions) => perform('key', actions);
  const pointer = (...actions) => perform('pointer', actions);
  return {
    keyboard: {
      down: (key) => keys(keyDown(key)),
      up: (key) => keys(keyUp(key)),
      press: (key) => keys(keyDown(key), keyUp(key)),
      type: (text) => keys(...[...text].flatMap((key) => [keyDown(key), keyUp(key)])),
    },
    mouse: {
      move: (x, y) => pointer(moveTo(x, y)),
      down: (options) => pointer(button('pointerDown', options)),
      up: (options) => pointer(button('pointerUp', options)),
      click: (x, y, options) =>
        pointer(moveTo(x, y), button('pointerDown', options), button('pointerUp', options)),
      reset: () => send('DELETE', '/actions'),
    },
    async setViewport({ width, height }) {
      const script = 'return [outerWidth - innerWidth, outerHeight - innerHeight]';
      const [sides, bars] = await send('POST', '/execute/sync', { script, args: [] });
      await send('POST', '/window/rect', { width: width + sides, height: height + bars });
    },
  };
}
