import { writeFileSync } from 'node:fs';

const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

/** A Web Test Runner reporter that writes `{ passed, failed }` to a file. */
export function countReporter(file) {
  return {
    onTestRunFinished({ sessions }) {
      const counts = { passed: 0, failed: 0 };
      for (const session of sessions) {
        const tests = testsIn(session.testResults);
        const passed = tests.filter((test) => test.passed).length;
        counts.passed += passed;
        // A file that does not load has no tests, and counts as one failure.
        counts.failed += Math.max(tests.length - passed, session.passed ? 0 : 1);
      }
      writeFileSync(file, JSON.stringify(counts));
    },
  };
}
