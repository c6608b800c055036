import assert from 'node:assert/strict';
import { test } from 'node:test';
import { resolveOptions } from '../../components/core/resolve.js';
import { rules } from '../../components/south-park-run/rules/index.js';
import { replay } from '../../components/engine.js';
import {
  describeTrial,
  mostPoints,
  trialRun,
} from '../../integrations/configurator/board-editor/trial-run.js';

const optionsOf = (attributes) => resolveOptions(rules, attributes, []);

function finished(run) {
  for (;;) {
    const { done, value } = run.next();
    if (done) return value;
  }
}

test('a course that allows a perfect run gives its most points, and a recording that repeats them', () => {
  const options = optionsOf({ position: `F${'.'.repeat(20)}*..` });
  const { score, recording } = finished(trialRun(options));
  assert.deepEqual([score, replay(recording).state.score], [1015, 1015]);
  assert.equal(mostPoints(options), 1015);
  assert.equal(mostPoints({ ...options, rescue: false }), 765);
});

test('the loss of the friend is told with its yard', () => {
  assert.equal(
    describeTrial({ ending: 'friend', yard: 3 }, optionsOf({ position: 'F.C.' })),
    'The bot lost the friend to the herd at yard 3 of 4',
  );
});
