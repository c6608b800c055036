import assert from 'node:assert/strict';
import { test } from 'node:test';
import { registeredText } from '../../components/page/language.js';
import { filesIn, languages } from '../../scripts/project.js';

const load = (path) => import(new URL(`../../${path}`, import.meta.url));

// The core's text.ts reads attribute values, and holds no wording.
const sources = filesIn('components').filter((path) =>
  /^components\/(?!core\/)[^/]+\/text\.ts$/.test(path),
);
const english = Object.assign(
  {},
  ...(await Promise.all(sources.map(load))).map(({ text }) => text),
);

const placeholders = (text) => (text.match(/{.*?}/g) ?? []).sort();

test('the shipped languages are the documented ones', () => {
  assert.deepEqual(languages, ['ar', 'de', 'es', 'fr', 'ja', 'pt', 'zh']);
});

for (const language of languages) {
  await load(`components/locales/${language}.ts`);
  const [text] = registeredText(language);

  test(`${language} has every English key and no other`, () => {
    const missing = Object.keys(english).filter((key) => !text[key]);
    const extra = Object.keys(text).filter((key) => !(key in english));
    assert.deepEqual({ missing, extra }, { missing: [], extra: [] });
  });

  test(`${language} has the same placeholders as English`, () => {
    for (const [key, translated] of Object.entries(text)) {
      assert.deepEqual(placeholders(translated), placeholders(english[key] ?? ''), key);
    }
  });
}
