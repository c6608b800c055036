import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fromRoot } from '../../scripts/project.js';

/** The codes of what the lint finds in a file. It must fail if there are any, and only then. */
function faultsIn(code, path = 'includes/site/file.php') {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-lint-'));
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), `<?php\n${code}\n`);
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [fromRoot('scripts/lint-php.js'), folder],
    { encoding: 'utf8' },
  );
  rmSync(folder, { recursive: true });
  const codes = stdout.match(/(?<=\()\w+(\.\w+){3}(?=\))/g) ?? [];
  assert.equal(status, codes.length ? 1 : 0, stdout + stderr);
  return codes;
}

const same = (parameter, returned, ...tags) =>
  `/**\n${tags.map((tag) => ` * ${tag}\n`).join('')} */\nfunction same( ${parameter} )${returned} {\n\treturn $a;\n}`;

const UNTYPED = ['Arcade.Types.Declared.Return', 'Arcade.Types.Declared.Parameter'];

test('types must be declared in the site’s, the admin’s and the uninstaller’s code', () => {
  for (const path of ['includes/site/a.php', 'includes/admin/b/c.php', 'uninstall.php']) {
    assert.deepEqual(faultsIn(same('$a', ''), path), UNTYPED, path);
  }
  assert.deepEqual(faultsIn(same('$a', ''), 'includes/other.php'), []);
  assert.deepEqual(faultsIn(same('?int $a', ': ?int')), []);
});

test('a comment stands in only for a type that PHP 7.4 cannot declare', () => {
  const documented = (type) => faultsIn(same('$a', '', `@param ${type} $a`, `@return ${type}`));
  for (const type of ['mixed', 'array<string, int>|\\WP_Error']) {
    assert.deepEqual(documented(type), [], type);
  }
  for (const type of ['string', 'int|null', 'array<int|string>']) {
    assert.deepEqual(documented(type), UNTYPED, type);
  }
  assert.deepEqual(faultsIn(same('$a', ': int', '@param mixed $ab')), [UNTYPED[1]]);
});

test('a type that PHP 7.4 would take for a class is refused anywhere', () => {
  assert.deepEqual(faultsIn('$same = fn( mixed $a ) => $a;', 'a.php'), [
    'Arcade.Types.TooNew.Found',
  ]);
});

test('broken syntax and dead code are refused', () => {
  assert.deepEqual(faultsIn('echo 1 +;'), ['Generic.PHP.Syntax.PHPSyntax']);
  assert.deepEqual(faultsIn('exit;\necho 1;'), ['Squiz.PHP.NonExecutableCode.Unreachable']);
});

test('a last parameter must be used, and compact() is a use', () => {
  assert.deepEqual(faultsIn('$f = fn( $a, $b ) => $a . $bc;'), ['Arcade.Parameters.Unused.Found']);
  assert.deepEqual(faultsIn("$f = function ( $a, $b ) {\n\treturn compact( 'b' );\n};"), []);
});

if (process.env.OLDEST_PHP) {
  test('the syntax of PHP 8 is refused', () => {
    assert.deepEqual(faultsIn('echo $a?->b;'), ['Generic.PHP.Syntax.PHPSyntax']);
  });
}
