// What the WordPress plugin directory asks of a zip, as far as it can be read from the files.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { writeOutput } from '../../scripts/build/output.js';
import { fromRoot, readJson } from '../../scripts/project.js';
import { ensureCurrentWordPress } from '../../scripts/setup/wordpress.js';
import { dist } from '../support/server.js';
import { EXAMPLES } from './directory-examples.js';
import { RULES, SLUG } from './directory-rules.js';
import { literal, readPhp } from './php-code.js';
import { DEBIAN_WORDPRESS } from './site.js';

const ZIP = 'arcade-elements-wordpress.zip';

const filesOf = (zip) =>
  Object.fromEntries(
    Object.entries(unzipSync(zip)).map(([path, bytes]) => [
      path.slice(SLUG.length + 1),
      Buffer.from(bytes).toString(),
    ]),
  );
const only = (all, pattern) =>
  Object.fromEntries(Object.entries(all).filter(([path]) => pattern.test(path)));

const zip = readFileSync(join(dist, ZIP));
const files = filesOf(zip);
const paths = Object.keys(files);
const php = readPhp(only(files, /\.php$/));

const fieldsIn = (text) =>
  Object.fromEntries([...text.matchAll(/^(?: \* )?([\w ]+): +(.*)$/gm)].map((row) => row.slice(1)));
const header = fieldsIn(files[`${SLUG}.php`].split('*/')[0]);
const [readmeTop, summary] = files['readme.txt'].split('\n\n');
const readme = fieldsIn(readmeTop);

const releaseIn = (folder) =>
  /\$wp_version = '(\d+\.\d)/.exec(readFileSync(join(folder, 'wp-includes/version.php')))[1];

test('the zip is one folder, small enough for a host that takes 2 MB', () => {
  const outside = Object.keys(unzipSync(zip)).filter((path) => !path.startsWith(`${SLUG}/`));
  assert.deepEqual(outside, []);
  assert.ok(zip.length < 1_500_000, `${zip.length} bytes`);
});

test('every file has a plain name and a harmless type, and none is hidden', () => {
  const allowed = /^([a-z\d][\w-]*\/)*(LICENSE|[a-z\d][\w.-]*\.(php|js|ts|json|css|txt))$/i;
  const ofWordPress = /(jquery|polyfill|iris|clipboard|closest|formdata|lodash|moment)\.js$/i;
  const ofTools = /(^|\/)(node_modules|vendor)\//;
  assert.deepEqual(
    paths.filter((path) => !allowed.test(path) || ofWordPress.test(path) || ofTools.test(path)),
    [],
  );
  assert.equal(new Set(paths.map((path) => path.toLowerCase())).size, paths.length);
});

test('one file has the plugin’s header, with what the directory needs and no Update URI', () => {
  assert.deepEqual(
    php.filter(({ text }) => /Plugin Name:/.test(text)).map(({ path }) => path),
    [`${SLUG}.php`],
  );
  const { version, license } = readJson('package.json');
  assert.equal(header['Plugin Name'].toLowerCase().replaceAll(' ', '-'), SLUG);
  assert.deepEqual(
    ['Version', 'License', 'Text Domain', 'Update URI', 'Tested up to'].map((name) => header[name]),
    [version, license, SLUG, undefined, undefined],
  );
  assert.match(header['License URI'], /^https:\/\//);
  assert.match(header['Requires PHP'], /^\d\.\d$/);
  assert.ok(header.Description && header.Author);
});

test('the readme agrees with the header', () => {
  assert.equal(readmeTop.split('\n')[0], `=== ${header['Plugin Name']} ===`);
  assert.equal(readme['Stable tag'], header.Version);
  for (const name of ['Requires at least', 'Requires PHP', 'License', 'License URI']) {
    assert.equal(readme[name], header[name], name);
  }
});

test('the readme is within the directory’s limits', () => {
  assert.match(summary, /^[^=\n<]{1,150}$/);
  const tags = readme.Tags.split(', ');
  assert.ok(tags.length <= 5 && !tags.some((tag) => /^(plugin|wordpress)$/i.test(tag)), `${tags}`);
  assert.match(files['readme.txt'], /^== Description ==$/m);
  const words = files['readme.txt'].split(/\s+/).length;
  assert.ok(words <= 2500, `${words} words`);
});

test('the versions that it claims are ones that it is tested on', (t) => {
  assert.equal(header['Requires at least'], releaseIn(DEBIAN_WORDPRESS));
  const [claimed, current] = [readme['Tested up to'], releaseIn(ensureCurrentWordPress())];
  assert.match(claimed, /^\d+\.\d$/);
  assert.ok(+claimed >= 7.1 && +claimed <= +current, `${claimed} is claimed, ${current} tested`);
  // Debian moves on by itself, which is no fault of a commit.
  if (claimed !== current) t.diagnostic(`Raise "Tested up to" to ${current} before a release.`);
});

const faults = (rule, code) =>
  code.flatMap((file) => rule(file).map(({ line, name }) => `${file.path}:${line} ${name}`));

for (const [name, rule] of Object.entries(RULES)) {
  test(`every PHP file ${name}`, () => {
    const faultsIn = (code) => faults(rule, readPhp({ example: `<?php ${code}` }));
    for (const code of EXAMPLES[name].breaks) assert.equal(faultsIn(code).length, 1, code);
    for (const code of EXAMPLES[name].keeps) assert.deepEqual(faultsIn(code), [], code);
    assert.deepEqual(faults(rule, php), []);
  });
}

/** Those that WordPress 6.1 supplies for PHP 7.4, such as str_contains(), are not listed. */
const SINCE_PHP_8 =
  /^(array_(is_list|find|find_key|any|all|first|last)|fdiv|fpow|fsync|fdatasync|get_debug_type|get_resource_id|preg_last_error_msg|json_validate|mb_(str_pad|[lr]?trim|[lu]cfirst)|str_(in|de)crement|ini_parse_quantity|memory_reset_peak_usage)$/;

test('every function that it calls is in PHP 7.4 or the oldest WordPress', () => {
  const output = (...command) =>
    execFileSync(command[0], command.slice(1), { encoding: 'utf8' }).split('\n');
  const declaration = String.raw`^\t?function &?\K\w+`;
  const calls = php.flatMap((file) => file.calls).filter(({ isMethod }) => !isMethod);
  const known = new Set([
    ...output('php', '-r', 'echo implode("\\n", get_defined_functions()["internal"]);').filter(
      (name) => !SINCE_PHP_8.test(name),
    ),
    ...output('grep', '-rhoP', '--include=*.php', declaration, DEBIAN_WORDPRESS),
    ...php.flatMap(({ text }) => text.match(/(?<=^function )\w+/gm) ?? []),
    ...calls.filter(({ name }) => name === 'function_exists').map(({ args }) => literal(args[0])),
  ]);
  assert.deepEqual([known.has('wp_date'), known.has('wp_admin_notice')], [true, false]);
  const names = new Set(calls.map(({ name }) => name.split('\\').at(-1)));
  assert.deepEqual(
    [...names].filter((name) => !known.has(name)),
    [],
  );
});

test('the readable scripts translate literal strings, in the plugin’s domain', () => {
  // A minifier may give that name to any function.
  const code = Object.values(only(files, /^scripts\//))
    .filter((text) => text.split('\n').length > 100)
    .join('\n');
  const string = String.raw`"(?:[^"\\]|\\.)+"`;
  const calls = code.match(/(?<![\w$]|function )__\(.*/g);
  const literalCall = new RegExp(String.raw`^__\(${string}, "${SLUG}"\)`);
  assert.ok(calls.length > 10);
  assert.deepEqual(
    calls.filter((call) => !literalCall.test(call)),
    [],
  );
});

test('no script names a script, a style or a font that is elsewhere', () => {
  const remote = /https?:\/\/[\w.-]+\/[\w./@-]*\.(m?js|css|woff2?|wasm)\b/g;
  const code = Object.values(only(files, /^(?!source\/).*\.(js|css|php)$/));
  assert.deepEqual(
    code.flatMap((text) => text.match(remote) ?? []),
    [],
  );
});

test('the source in the zip builds the same scripts, as the readme says', (t) => {
  assert.match(files['readme.txt'], /^== Source ==$[^]*`npm run build`/m);
  const folder = mkdtempSync(join(tmpdir(), 'arcade-source-'));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(only(files, /^source\//))) {
    writeOutput(join(folder, path), text);
  }
  const cwd = join(folder, 'source');
  // This stands in for `npm ci`, which would install the same from the same lockfile.
  assert.equal(
    files['source/package-lock.json'],
    readFileSync(fromRoot('package-lock.json'), 'utf8'),
  );
  symlinkSync(fromRoot('node_modules'), join(cwd, 'node_modules'));
  execFileSync('npm', ['run', 'build'], { cwd, stdio: 'pipe' });
  const rebuilt = filesOf(readFileSync(join(cwd, 'dist', ZIP)));
  const built = Object.keys(only(files, /^(scripts\/|catalog\.json)/));
  assert.ok(built.includes('scripts/editor.js'));
  assert.deepEqual(
    built.filter((path) => rebuilt[path] !== files[path]),
    [],
  );
});
