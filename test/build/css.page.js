import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { minifyCss } from '../../scripts/build/css.js';
import { filesIn, fromRoot } from '../../scripts/project.js';
import { open } from '../support/page.js';

const sheets = filesIn('components').flatMap((file) =>
  [...readFileSync(fromRoot(file), 'utf8').matchAll(/\bcss`([^`]*)`/g)].map(([, text]) => [
    file,
    text.replace(/\$\{[^}]*\}/g, 'var(--given)'),
  ]),
);

/** The rules as the browser reads them. It keeps some text as typed, so idle space is left out. */
function parsed(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  const tokens = (text) => text.replace(/\b0\./g, '.').match(/ [+-] |[\w.%#-]+|\S/g);
  const describe = ({ selectorText, conditionText = '', style, cssRules = [] }) => [
    selectorText,
    tokens(`${conditionText} ${style?.cssText}`.replace(/\/\*[^]*?\*\/|\s+/g, ' ')),
    [...cssRules].map(describe),
  ];
  return [...sheet.cssRules].map(describe);
}

test('a browser reads every style sheet alike before and after it is minified', async () => {
  const { page } = await open('');
  assert.ok(sheets.length > 20);
  for (const [file, css] of sheets) {
    const expected = await page.evaluate(parsed, css);
    assert.deepEqual(await page.evaluate(parsed, minifyCss(css)), expected, file);
  }
});
