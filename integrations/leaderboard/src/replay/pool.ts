// Replays run on threads of their own, so that a long game holds up no other request.
import { Piscina } from 'piscina';
import { counted, refuse } from '../refusal.js';
import type { Settings } from '../settings.js';
import type { Post, Verdict } from './judge.js';
import type { Result, Task } from './worker.js';

/** With the next replay already in hand, a thread does not idle while the last one is stored. */
const TASKS_A_THREAD = 4;

export interface Replays {
  judge(post: Post, now: number): Promise<Verdict>;
  close(): Promise<void>;
}

export function startReplays(settings: Settings): Replays {
  const { workers, grace, maxQueue, maxSteps, maxTime, rules } = settings;
  const pool = new Piscina<Task, Result>({
    filename: new URL('worker.js', import.meta.url).href,
    workerData: rules,
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker: TASKS_A_THREAD,
    resourceLimits: { maxOldGenerationSizeMb: 256 },
  });
  let pending = 0;

  return {
    async judge(post, now) {
      if (pending >= workers + maxQueue) {
        refuse(
          'queue',
          `The server is busy: the limit is ${counted(maxQueue)} waiting replays.`,
          5,
        );
      }
      pending++;
      const task = { post, now, graceMs: grace * 60_000, maxSteps, maxTime };
      const result = await pool.run(task).finally(() => pending--);
      return 'verdict' in result ? result.verdict : refuse(result.code, result.message);
    },
    close: () => pool.destroy(),
  };
}
