import { createContext, Script } from 'node:vm';
import { workerData } from 'piscina';
import { loadGames } from '../games.js';
import { counted, Refusal, type Code } from '../../../referee/refusal.js';
import { judge } from '../../../referee/judge.js';
import type { Circumstances } from '../../../referee/play.js';
import { checkWin } from '../../../referee/win.js';

const JOBS = { score: judge, win: checkWin };

export type Jobs = typeof JOBS;

export interface Task extends Omit<Circumstances, 'games'> {
  job: keyof Jobs;
  subject: unknown;
  maxTime: number;
}

/** An error would lose its code on the way to another thread. */
export type Result = { verdict: unknown } | { code: Code; message: string };

// A script's timeout stops any loop, counts no time in the queue, and leaves the thread alive.
const script = new Script('work()');
const context = createContext({});

const games = await loadGames(workerData);

export default function run(task: Task): Result {
  context.work = () => JOBS[task.job](task.subject as never, { ...task, games });
  try {
    return { verdict: script.runInContext(context, { timeout: task.maxTime }) };
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, message: error.message };
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    // The server may have been paused or short of time, so this is no verdict on the game.
    const message = `The game was not replayed in time: the limit is ${counted(task.maxTime)} ms.`;
    return { code: 'time', message };
  }
}
