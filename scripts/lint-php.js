// Usage: npm run lint:php -- [--fix] [file or folder…]
// OLDEST_PHP names a PHP 7.4 to check the syntax with.
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { findOnPath } from './setup/browsers.js';
import { fail, run } from './setup/run.js';

const { values, positionals } = parseArgs({
  options: { fix: { type: 'boolean' } },
  allowPositionals: true,
});

if (!findOnPath('phpcs')) fail("PHP_CodeSniffer is needed: Debian's package is php-codesniffer.");

const php = process.env.OLDEST_PHP;
if (php) {
  // The sniff finds no fault in anything if its PHP does not run.
  const version = execFileSync(php, ['-r', 'echo PHP_VERSION;'], { encoding: 'utf8' });
  if (!version.startsWith('7.4.')) fail(`OLDEST_PHP must be PHP 7.4, and is ${version}.`);
} else {
  console.error('OLDEST_PHP is not set, so syntax that is newer than PHP 7.4 may pass.');
}

const args = [
  '--standard=scripts/lint/phpcs.xml',
  ...(php ? ['--runtime-set', 'php_path', php] : []),
  ...(positionals.length ? positionals : ['integrations/wordpress']),
];
// Its status says that it changed something, and the check below says what is left.
if (values.fix) run('phpcbf', args);
process.exitCode = run('phpcs', args) ? 0 : 1;
