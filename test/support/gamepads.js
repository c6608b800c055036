/** No browser can be given a real gamepad from a test. */
export function fakeGamepads() {
  window.pads = [null, null, null, null];
  window.polls = 0;
  navigator.getGamepads = () => (window.polls++, structuredClone(window.pads));
  window.plug = (index, mapping = 'standard') => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pads[index] = { index, mapping, buttons, axes: [0, 0, 0, 0] };
    dispatchEvent(new Event('gamepadconnected'));
  };
  window.unplug = (index) => {
    window.pads[index] = null;
    dispatchEvent(new Event('gamepaddisconnected'));
  };
}
