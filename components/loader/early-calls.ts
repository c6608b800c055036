import { fetchFor } from './needs.js';

const METHODS = ['start', 'pause', 'resume', 'end', 'restart', 'input', 'undo', 'hint', 'watch'];

/**
 * Gives an element methods that fetch its script and then call the real ones. They are on a
 * prototype, which upgrading replaces.
 */
export function takeEarlyCalls(
  element: HTMLElement & { __proto__?: object },
  standIn: HTMLElement,
): void {
  const early: Record<string, unknown> = {
    __proto__: element.__proto__,
    focus: (options?: FocusOptions) => standIn.focus(options),
  };
  for (const name of METHODS)
    early[name] = (...values: unknown[]): Promise<unknown> => {
      fetchFor((each) => each === element);
      return customElements
        .whenDefined(element.localName)
        .then((defined) => defined.prototype[name].apply(element, values));
    };
  element.__proto__ = early;
}
