// Each runner runs some test files and returns `{ passed, failed }`. A skipped test has failed.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../setup/run.js';

function counted(runTests, readCounts) {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-test-'));
  const report = join(folder, 'report');
  const succeeded = runTests(report);
  const { passed = 0, failed = 0 } = existsSync(report)
    ? readCounts(readFileSync(report, 'utf8'))
    : {};
  rmSync(folder, { recursive: true });
  // A crash is a failure even when no test was there to report it.
  return { passed, failed: succeeded ? failed : Math.max(failed, 1) };
}

function readTap(text) {
  const count = (name) => Number(new RegExp(`^# ${name} (\\d+)$`, 'm').exec(text)?.[1] ?? 0);
  return { passed: count('pass'), failed: count('tests') - count('pass') };
}

export function runInNode(files, env) {
  const reporter = (name, to) => [`--test-reporter=${name}`, `--test-reporter-destination=${to}`];
  return counted(
    (report) =>
      run(
        process.execPath,
        [
          '--import=tsx',
          '--test',
          // Page tests spend much of their time waiting, so no core is kept spare.
          `--test-concurrency=${Math.min(4, availableParallelism())}`,
          // For a whole file: only a hang reaches it.
          '--test-timeout=900000',
          ...reporter('spec', 'stdout'),
          ...reporter('tap', report),
          ...files,
        ],
        env,
      ),
    readTap,
  );
}

export function runInBrowser(browser, files) {
  const command = ['node_modules/@web/test-runner/dist/bin.js', ...files];
  return counted(
    (report) => run(process.execPath, command, { TEST_BROWSER: browser, TEST_COUNTS: report }),
    JSON.parse,
  );
}
