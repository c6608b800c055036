import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { filesIn, fromRoot, tags } from '../../scripts/project.js';

const sourcesIn = (...folders) =>
  folders
    .flatMap((folder) => filesIn(`components/${folder}`))
    .map((path) => ({ path, text: readFileSync(fromRoot(path), 'utf8') }));

/** Each match of a pattern, after the path of its file. */
const findIn = (sources, pattern) =>
  sources.flatMap(({ path, text }) => (text.match(pattern) ?? []).map((word) => [path, word]));

const shared = sourcesIn('core', 'cabinet', 'page', 'contracts', 'features', 'frame', 'element');

test("what the games share names no game and no game's verbs", () => {
  const words = /\b(snake|threes|runner|south.park|game-2048|apple|grab)|'stop'/gi;
  assert.deepEqual(findIn(shared, words), []);
});

test("a game uses none of the frame's classes", () => {
  const styles = (sources) =>
    sources.map(({ path, text }) => ({ path, text: (text.match(/css`[^`]*`/g) ?? []).join() }));
  const SELECTOR = /(?<=\.)[a-z][\w-]*/g;
  const frames = new Set(findIn(styles(shared), SELECTOR).map(([, name]) => name));
  assert.ok(['frame', 'veil', 'figure', 'pad', 'hint'].every((name) => frames.has(name)));

  const games = sourcesIn('tiles', ...tags);
  const GIVEN = /(?<=\b(?:element\(|classList\.\w+\()['`]|class=")[^'`"]*/g;
  const used = [...findIn(styles(games), SELECTOR), ...findIn(games, GIVEN)];
  assert.ok(used.length > 100);
  assert.deepEqual(
    used.filter(([, names]) => names.split(' ').some((name) => frames.has(name))),
    [],
  );
});
