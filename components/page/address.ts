import { nextTask } from './slices.js';

/**
 * Some routers put a new page's content in place before they change the address. This calls back
 * if the path has changed by the next task, which is before a visitor can have done anything.
 */
export async function onLateAddress(changed: () => unknown, signal: AbortSignal): Promise<void> {
  const { pathname } = location;
  await nextTask();
  if (!signal.aborted && pathname !== location.pathname) changed();
}
