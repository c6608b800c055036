// A switch that shares its setting with a field gives back what was typed there when it is flipped back.
const kept = new Map<string, string>();

/** Keeps `typed`, and gives what was kept at the last flip. */
export function exchange(clientId: string, name: string, typed: string): string {
  const key = `${clientId} ${name}`;
  const before = kept.get(key) ?? '';
  kept.set(key, typed);
  return before;
}
