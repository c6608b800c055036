import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { test } from 'node:test';
import { cruise } from 'dependency-cruiser';
import config from '../../.dependency-cruiser.js';

/** An importing module of `components/`, what it takes a type from, and the rule that this breaks. */
const IMPORTS = [
  ['core/a', 'cabinet/b', 'core-stands-alone'],
  ['cabinet/a', 'page/b', 'cabinet-imports-only-core'],
  ['page/a', 'cabinet/b', 'page-imports-only-core'],
  ['contracts/a', 'frame/b', 'contracts-know-no-feature'],
  ['features/one', 'features/one-more', 'features-are-independent'],
  ['features/two/index', 'features/three/index', 'features-are-independent'],
  ['features/four', 'frame/b', 'features-are-independent'],
  ['features/five', 'cabinet/store', 'cabinet-keeps-its-store'],
  ['frame/a', 'features/three/index', 'frame-knows-no-feature'],
  ['element/a', 'some-game/b', 'element-knows-no-game'],
  ['tiles/a', 'some-game/b', 'tiles-use-the-kit'],
  ['other-game/a', 'some-game/b', 'games-use-the-kit'],
  ['other-game/b', 'frame/b', 'games-use-the-kit'],
  ['other-game/rules/a', 'kit/index', 'rules-know-no-page'],
  ['other-game/rules/b', 'other-game/view', 'rules-know-no-page'],
  ['other-game/e', 'core/game', 'games-use-the-kit'],
  ['other-game/f', 'kit/define-game', 'games-use-the-kit'],
  ['react/a', 'frame/b', 'react-wraps-the-elements'],
  ['other-game/g', 'other-game/about', 'about-stays-out-of-the-scripts'],
  ['catalogue/a', 'element/c', 'catalogue-knows-no-element'],
  ['../integrations/a', '../demo/b', 'nothing-ships-from-the-demo'],
  ['core/hen', 'core/egg', 'no-circles'],
  ['core/egg', 'core/hen'],
  ['features/six/index', 'features/six/part'],
  ['features/seven', 'page/b'],
  ['element/b', 'features/three/index'],
  ['other-game/c', 'kit/index'],
  ['other-game/rules/c', 'kit/rules'],
  ['other-game/d', 'core/table'],
];

test('the linter refuses each import that breaks a rule, even of a type, and no other', async (t) => {
  const baseDir = mkdtempSync(join(tmpdir(), 'arcade-imports-'));
  t.after(() => rmSync(baseDir, { recursive: true }));
  function write(module, text) {
    const file = join(baseDir, `components/${module}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${text}export type Thing = 1;\n`);
  }
  for (const [, to] of IMPORTS) write(to, '');
  for (const [from, to] of IMPORTS) {
    write(from, `import type { Thing as Other } from './${relative(dirname(from), to)}.js';\n`);
  }

  const options = { ...config.options, ruleSet: config, validate: true, baseDir };
  const { output } = await cruise(['components', 'integrations'], options);
  const name = (path) => relative('components', path).slice(0, -'.ts'.length);
  const refused = output.summary.violations.map(({ from, to, rule }) =>
    rule.name === 'no-circles' ? rule.name : `${name(from)} ${name(to)} ${rule.name}`,
  );
  const expected = IMPORTS.filter(([, , rule]) => rule).map((row) =>
    row[2] === 'no-circles' ? row[2] : row.join(' '),
  );
  assert.deepEqual(refused.sort(), expected.sort());
});
