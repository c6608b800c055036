const awaited = new Set<string>();
const definitions = new EventTarget();

/** Waits for an element's script. Its promise could not be called off, so only this module holds it. */
export function awaitDefinition({ localName: tag }: Element): void {
  if (awaited.has(tag)) return;
  awaited.add(tag);
  customElements.whenDefined(tag).then(
    () => definitions.dispatchEvent(new Event('defined')),
    // An element with `is` has no such name.
    () => {},
  );
}

/** Until the signal aborts, calls back whenever the script of an awaited element has run. */
export const onDefinition = (listener: () => void, signal: AbortSignal): void =>
  definitions.addEventListener('defined', listener, { signal });
