import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** For a program that must be told its port and cannot pick one itself. */
export async function freePort(host = '127.0.0.1') {
  const server = createServer().listen(0, host);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Waits for a child process to be ready, which is when `check` stops throwing. */
export async function untilReady(child, check) {
  const deadline = Date.now() + 60_000;
  for (;;) {
    try {
      return await check();
    } catch (cause) {
      if (child.exitCode !== null || Date.now() > deadline) {
        throw new Error(`${child.spawnfile} did not start`, { cause });
      }
      await sleep(100);
    }
  }
}
