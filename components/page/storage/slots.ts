/** The slots that elements in the page hold, so that identical ones each get their own. */
const holders = new Map<string, Element>();

/** The name with the lowest number after it that no other element in the page holds. */
export function claimSlot(name: string, host: Element): string {
  let index = 1;
  // An element that has just left the page gives way to the one that replaces it.
  while (holders.get(`${name} ${index}`)?.isConnected) index++;
  holders.set(`${name} ${index}`, host);
  return `${name} ${index}`;
}

export const holdsSlot = (slot: string, host: Element): boolean => holders.get(slot) === host;

export function releaseSlot(slot: string, host: Element): void {
  if (holdsSlot(slot, host)) holders.delete(slot);
}
