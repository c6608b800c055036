// Decides whose replay is next, so that one client's long games hold up no one else for long.
import { counted, refuse } from '../../../referee/refusal.js';
import type { Settings } from '../settings.js';

/** With the next replay already in hand, a thread does not idle while the last one is stored. */
export const TASKS_A_THREAD = 3;

/** Far more than a usual game takes. */
const QUICK_MS = 200;

interface Client {
  waiting: (() => void)[];
  inHand: number;
  /** Only while this holds may it have more than one replay in hand. */
  isQuick: boolean;
}

export function takingTurns({
  workers,
  maxQueue,
}: Pick<Settings, 'workers' | 'maxQueue'>): <T>(
  client: string,
  work: () => Promise<T>,
) => Promise<T> {
  /** Whoever was served longest ago is first. */
  const clients = new Map<string, Client>();
  let [pending, inHand] = [0, 0];

  function serveNext(): void {
    while (inHand < workers * TASKS_A_THREAD) {
      const isDue = (client: Client): unknown =>
        client.waiting[0] && (client.isQuick || !client.inHand);
      const [name, client] = [...clients].find(([, each]) => isDue(each)) ?? [];
      if (!client) return;
      clients.delete(name!);
      clients.set(name!, client);
      inHand++;
      client.inHand++;
      client.waiting.shift()!();
    }
  }

  return async (name, work) => {
    // A client that has filled the queue must not keep out one with a single game.
    if (pending >= workers + maxQueue * (clients.has(name) ? 1 : 2)) {
      refuse('queue', `The server is busy: the limit is ${counted(maxQueue)} waiting replays.`, 5);
    }
    const client = clients.get(name) ?? { waiting: [], inHand: 0, isQuick: false };
    clients.set(name, client);
    pending++;
    await new Promise<void>((begin) => (client.waiting.push(begin), serveNext()));
    const began = performance.now();
    return work().finally(() => {
      pending--;
      inHand--;
      client.isQuick = performance.now() - began < QUICK_MS;
      if (!--client.inHand && !client.waiting[0]) clients.delete(name);
      serveNext();
    });
  };
}
