// A job is one process that runs some tests and counts them. A skipped test has failed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { root } from '../project.js';

/** Tests in a browser spend much of their time waiting, so there are more jobs than cores. */
const AT_ONCE = Number(process.env.TEST_JOBS) || Math.min(8, availableParallelism() + 1);

/** Only a hang reaches it. */
const TIME_LIMIT_MS = 900_000;

/** `args` are Node's. The process ends its output with the lines `ℹ tests N` and `ℹ pass N`. */
async function runJob({ name, args, env }) {
  const began = Date.now();
  const child = spawn(process.execPath, args, {
    cwd: root,
    // Colours would hide the counts.
    env: { ...process.env, FORCE_COLOR: undefined, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: TIME_LIMIT_MS,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  }
  const [status] = await once(child, 'close');
  const count = (what) => Number(new RegExp(`^ℹ ${what} (\\d+)$`, 'm').exec(output)?.[1] ?? 0);
  const passed = count('pass');
  // A crash is a failure even when no test was there to report it.
  const failed = Math.max(count('tests') - passed, status === 0 && passed ? 0 : 1);
  const seconds = ((Date.now() - began) / 1000).toFixed(1);
  console.log(`${failed ? '✖' : '✔'} ${name}: ${passed} passed in ${seconds} s`);
  if (failed || process.env.TEST_VERBOSE) console.log(output);
  return { passed, failed };
}

/** Runs jobs side by side, in order. Until `building` is done, only those that need no `build`. */
export async function runJobs(jobs, building) {
  const waiting = [...jobs];
  const results = [];
  let built = false;
  const whenBuilt = building.then(() => (built = true));
  async function work() {
    while (waiting.length) {
      const next = waiting.findIndex(({ build }) => built || !build);
      if (next < 0) await whenBuilt;
      else results.push(await runJob(waiting.splice(next, 1)[0]));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return results;
}
