const testsIn = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsIn)] : []);

/** A Web Test Runner reporter that ends with the counts, in the words of Node's own. */
export function countReporter() {
  return {
    stop({ sessions }) {
      const tests = sessions.flatMap(({ testResults }) => testsIn(testResults));
      console.log(`ℹ tests ${tests.length}\nℹ pass ${tests.filter(({ passed }) => passed).length}`);
      if (!process.env.TEST_VERBOSE) return;
      for (const { name, duration } of tests) console.log(`${name} (${duration}ms)`);
    },
  };
}
