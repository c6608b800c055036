import { createContext, Script } from 'node:vm';
import { workerData } from 'piscina';
import { loadGames } from '../games.js';
import { counted, Refusal, type Code } from '../refusal.js';
import { judge, type Case, type Verdict } from './judge.js';

export type Task = Case & { maxTime: number };

/** An error would lose its code on the way to another thread. */
export type Result = { verdict: Verdict } | { code: Code; message: string };

// A script's timeout stops any loop, counts no time in the queue, and leaves the thread alive.
const script = new Script('work()');
const context = createContext({});

const games = await loadGames(workerData);

export default function run(task: Task): Result {
  context.work = () => judge(task, games);
  try {
    return { verdict: script.runInContext(context, { timeout: task.maxTime }) };
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, message: error.message };
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const message = `The game takes too long to replay: the limit is ${counted(task.maxTime)} ms.`;
    return { code: 'time', message };
  }
}
