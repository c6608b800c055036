import assert from 'node:assert/strict';
import { test } from 'node:test';
import { transformWithOxc } from 'vite';
import { rules } from '../../components/game-2048/rules/index.js';
import { mount } from '../features/machine.js';
import { printed } from './printed.js';

test('the manual’s feature offers the count of steps', async () => {
  const { code } = await transformWithOxc(printed('docs/architecture.md', 'const steps'), 'a.ts');
  const { steps } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const { ask, offered } = mount(rules, [steps], { position: '2 2/. .' });
  ask.play('left');
  assert.deepEqual(offered('figures'), [{ name: 'steps', value: 1 }]);
});
