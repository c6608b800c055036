import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Wording } from '../../components/page/wording.js';
import { printed } from './printed.js';

test("the manual's call of registerText adds a language", async () => {
  const entry = import.meta.resolve('../../components/game-2048/define.ts');
  const code = printed('docs/languages.md', 'registerText');
  const source = code.replace('arcade-elements/game-2048', entry);
  await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const dutch = new Wording({}, 'nl');
  assert.deepEqual([dutch.say('start'), dutch.say('scored', { score: 4 })], ['Begin', 'Punten: 4']);
});
