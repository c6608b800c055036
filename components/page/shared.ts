/**
 * Something that a page needs once, however many games it has. `start` runs when the first
 * member joins, and its signal aborts when the last has left. A member leaves by its own signal.
 */
export function oncePerPage<Member>(
  start: (members: ReadonlySet<Member>, signal: AbortSignal) => void,
): (member: Member, signal: AbortSignal) => void {
  const members = new Set<Member>();
  let running: AbortController;
  return (member, signal) => {
    if (!members.size) start(members, (running = new AbortController()).signal);
    members.add(member);
    onAbort(signal, () => {
      members.delete(member);
      // The default reason is an error, whose stack would keep the last member from being freed.
      if (!members.size) running.abort('empty');
    });
  };
}

export const onAbort = (signal: AbortSignal, release: () => void): void =>
  signal.addEventListener('abort', release, { once: true });
