// What <arcade-prize> reads: its attributes, a member's JWT and what storage holds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { checksum } from '../../components/core/hash.js';
import { subjectOf } from '../../components/prize/member.js';
import { Purse } from '../../components/prize/purse.js';
import { readSettings } from '../../components/prize/settings.js';
import { anyValue } from '../contract/values.js';
import { holds } from '../engine/support.js';
import '../features/machine.js';

const SERVER = 'https://scores.example.com';

const jwtOf = (payload) => `a.${Buffer.from(JSON.stringify(payload)).toString('base64url')}.b`;

function store(kind, data) {
  const body = `1.${JSON.stringify(data)}`;
  localStorage[`arcade-elements:player:${SERVER}#${kind}:spring&sale`] =
    `1.${checksum(body)}.${body}`;
}

test('any value of an attribute reads as text, which reads back as itself', () => {
  globalThis.document ??= { baseURI: 'https://my.blog/' };
  holds(1000, fc.constantFrom('src', 'name', 'member'), anyValue, (name, value) => {
    const settings = readSettings({ [name]: value }, []);
    assert.equal(typeof settings[name], 'string');
    const problems = [];
    assert.deepEqual([readSettings(settings, problems), problems], [settings, []]);
  });
});

test('a member is known by their id alone, and anything else is read without an error', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 });
  holds(300, text, text, text, (sub, other, name) => {
    const subject = subjectOf(jwtOf({ sub, name, exp: 1 }));
    assert.equal(subjectOf(jwtOf({ exp: 2, sub })), subject);
    assert.equal(subjectOf(jwtOf({ sub: other })) === subject, other === sub);
  });
  const odd = fc.oneof(fc.string({ unit: 'binary' }), fc.jsonValue().map(jwtOf));
  holds(1000, odd, (member) => assert.equal(typeof subjectOf(member), 'string'));
});

test('entries that are written as the manual says open', () => {
  store('win', { recording: 'a win', due: true });
  store('codes', { guest: 'A1', [checksum('7')]: 'B2' });
  const purse = new Purse(SERVER, 'Spring  Sale');
  assert.deepEqual(
    [
      purse.recording,
      purse.due,
      ...['', jwtOf({ sub: 7 }), jwtOf({ sub: 8 })].map((member) => purse.codeOf(member)),
    ],
    ['a win', true, 'A1', 'B2', undefined],
  );
});

test('whatever the entries hold, they give only text, and take a code', () => {
  const fields = fc.dictionary(fc.constantFrom('recording', 'due', 'guest'), fc.jsonValue());
  const data = fc.oneof(fc.jsonValue(), fields);
  holds(500, data, data, (win, codes) => {
    store('win', win);
    store('codes', codes);
    const purse = new Purse(SERVER, 'spring sale');
    for (const value of [purse.recording, purse.codeOf('')])
      assert.match(typeof value, /^(string|undefined)$/);
    purse.take('A1', '');
    assert.deepEqual([purse.codeOf(''), purse.recording, purse.due], ['A1', undefined, false]);
  });
});

test('whatever a stored message holds, it gives only text, and a link that runs nothing', () => {
  const pieces = ['java', 'script', ':', '\t', ' ', '/', '?', 'https', 'data', 'mailto', 'a'];
  const link = fc.oneof(fc.jsonValue(), fc.string({ unit: fc.constantFrom(...pieces) }));
  holds(1000, fc.record({ text: fc.jsonValue(), link, label: fc.jsonValue() }), (stored) => {
    store('message', stored);
    const { message } = new Purse(SERVER, 'spring sale');
    for (const value of Object.values(message)) assert.match(typeof value, /^(string|undefined)$/);
    if (URL.canParse(message.link, SERVER))
      assert.match(new URL(message.link, SERVER).protocol, /^(https?|mailto):$/);
  });
  for (const link of ['/shop?at=9:00', 'shop', 'https://shop.example', 'mailto:a@b.example']) {
    store('message', { link });
    assert.equal(new Purse(SERVER, 'spring sale').message.link, link);
  }
});

test('an address keeps no query, but for a WordPress site’s route', () => {
  const srcOf = (src) => readSettings({ src }, []).src;
  assert.equal(srcOf(`${SERVER}/?utm_source=mail#top`), SERVER);
  assert.equal(
    srcOf(`${SERVER}/index.php?rest_route=/arcade-elements/`),
    `${SERVER}/index.php?rest_route=/arcade-elements`,
  );
});
