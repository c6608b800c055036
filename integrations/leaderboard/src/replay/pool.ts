// Replays run on threads of their own, so that a long game holds up no other request.
import { Piscina } from 'piscina';
import { refuse } from '../../../referee/refusal.js';
import type { Settings } from '../settings.js';
import { takingTurns, TASKS_A_THREAD } from './turns.js';
import type { Jobs, Result, Task } from './worker.js';

export interface Replays {
  run<Job extends keyof Jobs>(
    client: string,
    job: Job,
    subject: Parameters<Jobs[Job]>[0],
    now: number,
  ): Promise<ReturnType<Jobs[Job]>>;
  close(): Promise<void>;
}

export function startReplays(settings: Settings): Replays {
  const { workers, grace, maxSteps, maxTime, rules } = settings;
  const pool = new Piscina<Task, Result>({
    filename: new URL('worker.js', import.meta.url).href,
    workerData: rules,
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker: TASKS_A_THREAD,
    // With atomics, a thread replays all that it has been handed before it answers for the first.
    atomics: 'disabled',
    resourceLimits: { maxOldGenerationSizeMb: 256 },
  });
  const inTurn = takingTurns(settings);

  return {
    async run(client, job, subject, now) {
      const task = { job, subject, now, graceMs: grace * 60_000, maxSteps, maxTime };
      const result = await inTurn(client, () => pool.run(task));
      return 'verdict' in result ? (result.verdict as never) : refuse(result.code, result.message);
    },
    close: () => pool.destroy(),
  };
}
