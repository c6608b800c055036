// Gathers all that a run shows, speaks, draws and shares, in each language.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { languages } from '../../scripts/project.js';
import { open } from '../support/page.js';

const COWS =
  /\bcows?\b|\bherd\b|moo|k[uü]h|muh|herde|vaca|muu|manada|vache|meuh|troupeau|牛|モー|群れ|哞|بقر|بقار|مووو|القطيع|🐄/i;
const POOP =
  /poop|yuck|fladen|igitt|boñiga|puaj|bouse|beurk|cocô|eca!|フン|うえっ|粪|臭|روث|يع!|💩/i;
const GUESTS = /guest|zuschauer|espectador|spectateur|gente|観客|观众|متفرج/i;
const CHILD = /child|\bkind\b|niño|enfant|criança|子ども|孩|طفل/i;
const THROWING = /throw|wirf|werf|lanz|lanc(e|ez)\b|jog[au]e?\b|arremess|投|扔|ارم|رمي/i;

/** Plays four runs at once, which between them meet every event and ending, and gives their words. */
async function wordsOf(attributes, lang) {
  const game = (rules) =>
    `<south-park-run lang="${lang}" save="off" speed="4" pad="${lang < 'f' ? 'on' : 'off'}" style="width:420px" ${attributes} ${rules}></south-park-run>`;
  const { page, errors } = await open(
    `<script src="/south-park-run.js"></script>${lang === 'en' ? '' : `<script src="/locales/${lang}.js"></script>`}
    <div style="display:flex">${game('seed="3" size="22" autoplay')}${game('seed="1" size="22"')}${game('seed="1" rescue="off" difficulty="hard" size="40"')}</div>`,
    {
      viewport: { width: 1400, height: 700 },
      async beforeLoad(blank) {
        await blank.clock.install({ time: 0 });
        await blank.clock.pauseAt(1000);
        await blank.addInitScript(() => {
          window.words = new Set();
          const { fillText } = OffscreenCanvasRenderingContext2D.prototype;
          OffscreenCanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
            window.words.add(text);
            fillText.call(this, text, ...rest);
          };
          navigator.clipboard.writeText = async (text) =>
            void window.words.add(text.split('http')[0]);
        });
      },
    },
  );
  const games = page.locator('south-park-run');
  const read = () =>
    games.evaluateAll((all) => {
      for (const { shadowRoot } of all) {
        window.words.add(shadowRoot.textContent);
        for (const { ariaLabel } of shadowRoot.querySelectorAll('[aria-label]'))
          window.words.add(ariaLabel);
      }
      return all.every(({ state }) => state.over);
    });
  await page.clock.runFor(100);
  await read();
  await games.nth(1).locator('[part~=board]').press('?');
  await read();
  await page.keyboard.press('Escape');
  await games.evaluateAll((all) => all.forEach((each) => each.input('stop')));
  while (!(await read())) await page.clock.fastForward(190);
  await games.evaluateAll((all) =>
    all.forEach(({ shadowRoot }) => shadowRoot.querySelector('.choices button:last-child').click()),
  );
  assert.deepEqual(errors, []);
  return page.evaluate(() => [...window.words].join('\n'));
}

const CAST =
  'herd="🐈" hazards="💦" crowd="🎾" friend-face="🐶" friend="Puppy" treats="🦴" collect="10"';

for (const lang of ['en', ...languages]) {
  test(`in ${lang}, a run with its own cast tells of no cow, poop, guest or child, as ours does`, async () => {
    const own = await wordsOf(CAST, lang);
    for (const absent of [COWS, POOP, GUESTS, CHILD, /runner\.|{\w+}|undefined|false/])
      assert.doesNotMatch(own, absent);
    assert.match(own, /🦴 \d+\/10/);
    const ours = await wordsOf('friend="Puppy"', lang);
    for (const present of [COWS, POOP, GUESTS]) assert.match(ours, present);
    assert.doesNotMatch(ours, CHILD);
  });
}

test('the names that a page gives are used, as text', async () => {
  const words = await wordsOf(
    `${CAST} herd-name="<b>cats" hazard-name="puddles" treat-name="$& bones"`,
    'en',
  );
  for (const sentence of [
    'Dodge <b>cats and puddles, which cost hit points.',
    'Collect $& bones for 25 points each.',
    'If <b>cats get there first, the run is over.',
  ]) {
    assert.ok(words.includes(sentence), sentence);
  }
  assert.doesNotMatch(words, /chasers|hazards|treats/i);
});

test('a course with only treats tells of nothing else', async () => {
  const words = await wordsOf('position="..*..*.."', 'en');
  for (const absent of [COWS, POOP, GUESTS, THROWING, /Kenny|grab|dodge|rescue/i])
    assert.doesNotMatch(words, absent);
  assert.match(words, /Treats:\s2\/2/);
});

test('with throwing off, the keys and the help tell only of carrying', async () => {
  const words = await wordsOf('throwing="off"', 'en');
  for (const absent of [GUESTS, THROWING, /burst/i]) assert.doesNotMatch(words, absent);
  assert.match(words, /grabs and puts down/);
});
