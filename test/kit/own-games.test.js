// Our games ship without the kit's checks, so here they are put through them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkGame } from '../../components/kit/check-game.js';
import { defineRules } from '../../components/kit/rules.js';
import { tags } from '../../scripts/project.js';

for (const tag of tags) {
  const { rules } = await import(`../../components/${tag}/rules/index.js`);
  const { presentation } = await import(`../../components/${tag}/presentation.js`);

  test(`${tag} passes the kit's checks, and needs nothing that the kit would add`, () => {
    assert.deepEqual(defineRules(rules), rules);
    checkGame(rules, presentation);
    assert.deepEqual([typeof presentation.ratio, rules.controls.pick], ['function', undefined]);
  });
}
