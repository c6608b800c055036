import { fetchFor } from './needs.js';

const METHODS = ['start', 'pause', 'resume', 'end', 'restart', 'input', 'undo', 'hint', 'watch'];

/**
 * Gives an element methods that fetch its script and then call the real ones. They are on a
 * prototype, which upgrading replaces.
 */
export function takeEarlyCalls(element: HTMLElement, standIn: HTMLElement): void {
  async function callLater(name: string, values: unknown[]): Promise<unknown> {
    fetchFor([element]);
    const { prototype } = await customElements.whenDefined(element.localName);
    return prototype[name].apply(element, values);
  }

  const early = Object.create(Object.getPrototypeOf(element));
  early.focus = (options?: FocusOptions) => standIn.focus(options);
  for (const name of METHODS) early[name] = (...values: unknown[]) => callLater(name, values);
  Object.setPrototypeOf(element, early);
}
