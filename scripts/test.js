// Usage: npm test -- [path fragment…] [--suite NAME]… [--no-build]
import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { filesIn, fromRoot } from './project.js';
import { ensureChrome } from './setup/browsers.js';
import { ensureDependencies } from './setup/dependencies.js';
import { fail, run } from './setup/run.js';
import { defaultSuites, suites } from './test/suites.js';

const { values, positionals: fragments } = parseArgs({
  options: {
    suite: { type: 'string', multiple: true },
    'no-build': { type: 'boolean' },
  },
  allowPositionals: true,
});

const names = values.suite ?? defaultSuites(fragments.length > 0);
const wanted = filesIn('test').filter(
  (file) => !fragments.length || fragments.some((fragment) => file.includes(fragment)),
);
const isIn = ({ suffix }, file) => [suffix].flat().some((ending) => file.endsWith(ending));
const plan = names
  .map((name) => suites[name] ?? fail(`The suites are ${Object.keys(suites).join(', ')}.`))
  .map((suite) => ({ ...suite, files: wanted.filter((file) => isIn(suite, file)) }))
  .filter(({ files }) => files.length);
if (!plan.length) fail(`No file of the suites ${names.join(', ')} matches.`);

ensureDependencies();
for (const { prepare } of plan) prepare?.();
if (plan.some(({ needsChrome }) => needsChrome)) ensureChrome();

const targets = plan.flatMap(({ build }) => build ?? []);
if (targets.length && !values['no-build']) {
  const out = process.env.ARCADE_DIST ?? fromRoot('dist');
  const built = run(process.execPath, ['scripts/build.js', ...targets, '--out', out]);
  if (!built) fail('The build failed, so no test ran.');
}

const results = plan.map((suite) => suite.run(suite.files));
const total = (key) => results.reduce((sum, result) => sum + result[key], 0);
const summary = `${total('passed')} passed, ${total('failed')} failed`;

// CI adds up several runs, and only its grand total should read as a bare line.
const tally = process.env.TEST_TALLY;
if (tally) appendFileSync(tally, `${summary}\n`);
console.log(tally ? `\n${names.join(' + ')}: ${summary}` : `\n${summary}`);
process.exitCode = total('failed') ? 1 : 0;
