import assert from 'node:assert/strict';
import { test } from 'node:test';
import { languages, tags } from '../../scripts/project.js';
import { atRest } from '../host-pages/games.js';
import { open } from '../support/page.js';

const GAME = '<script src="/game-2048.js"></script>';
const locale = (language) => `<script src="/locales/${language}.js"></script>`;

/** One move left scores 16,384, which every language groups. */
const merging = (attributes = '') =>
  `<game-2048 position="8192 8192 ./. . ./. . ." goal="65536" ${attributes}></game-2048>`;

/** How docs/languages.md tells a site with no bundler to add text. */
const siteText = (lang, text) => `<script>
  (window.arcadeText ??= []).push(${JSON.stringify({ lang, text })});
  dispatchEvent(new Event('arcade-text'));
</script>`;

/** Not by `innerText`, which is empty where the browser has put off drawing a far game. */
const startLabels = async (page) =>
  (await page.locator('[part~=start]').allTextContents()).map((text) => text.trim());
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function scoreAfterLeft(page) {
  await page.locator('[part~=start]').click();
  await page.keyboard.press('ArrowLeft');
  return page.locator('[part~=score] b').first().textContent();
}

test('each game takes the nearest lang', async () => {
  const { page } = await open(`${locale('de')}${locale('es')}${GAME}
    <div lang="de">${merging()}<p lang="es">${merging()}${merging('lang="en"')}</p></div>
    ${merging()}`);
  assert.deepEqual(await startLabels(page), ['Starten', 'Empezar', 'Start', 'Start']);
});

test('the lang is found across shadow roots', async () => {
  const within = (html) => `<div><template shadowrootmode="open">${html}</template></div>`;
  const { page } = await open(
    `${locale('fr')}${GAME}<div lang="fr">${within(within(merging()))}</div>`,
  );
  assert.deepEqual(await startLabels(page), ['Démarrer']);
});

test('a regional tag takes its language, however it is typed', async () => {
  const typed = ['pt-BR', 'PT', 'pt_br', ' pt-PT '];
  const games = typed.map((lang) => merging(`lang="${lang}"`));
  const { page } = await open(locale('pt') + GAME + games.join(''));
  assert.deepEqual(
    await startLabels(page),
    typed.map(() => 'Começar'),
  );
});

test('any other lang gives English, which is marked as English', async () => {
  const typed = ['fi', 'fr', 'den', 'not a language', ''];
  const games = typed.map((lang) => merging(`lang="${lang}"`));
  const { page, errors } = await open(`${locale('de')}${GAME}<p lang="de">${games.join('')}</p>`);
  const frames = await page.locator('[part~=frame]').evaluateAll((all) => all.map((f) => f.lang));
  assert.deepEqual(
    [await startLabels(page), frames, errors],
    [typed.map(() => 'Start'), typed.map(() => 'en'), []],
  );
});

const SCORES = { en: '16,384', de: '16.384', fr: '16\u202f384', 'ar-EG': '١٦٬٣٨٤' };

for (const [lang, score] of Object.entries(SCORES)) {
  test(`the score is written as in ${lang}`, async () => {
    const { page } = await open(GAME + merging(`lang="${lang}"`), { locale: 'it' });
    assert.equal(await scoreAfterLeft(page), score);
  });
}

test('a late script and a change of lang reword a game and leave it as it was', async () => {
  const { page } = await open(`${locale('es')}${GAME}<main lang="ja">${merging()}</main>`);
  await scoreAfterLeft(page);
  const label = (text) => page.locator('[part~=score]', { hasText: text });
  await page.addScriptTag({ url: '/locales/ja.js' });
  await label('スコア').waitFor();
  await page.locator('main').evaluate((main) => (main.lang = 'es'));
  await label('Puntos').waitFor();
  assert.equal(await page.locator('game-2048').evaluate(({ state }) => state.score), 16384);
});

test('a language works as a module, and on a page that is not UTF-8', async () => {
  const { page } = await open(
    `${GAME}<script type="module" src="/locales/zh.js"></script>${merging('lang="zh-CN"')}
    <script src="/locales/ar.js"></script>${merging('lang="ar"')}`,
    { headers: { 'content-type': 'text/html; charset=windows-1252' } },
  );
  assert.deepEqual(await startLabels(page), ['开始', 'ابدأ']);
});

const OVERRIDE = siteText('de', { start: 'Los!' });
const ORDERS = { before: OVERRIDE + locale('de'), after: locale('de') + OVERRIDE };

for (const [order, scripts] of Object.entries(ORDERS)) {
  test(`a site's own text wins when it comes ${order} the language`, async () => {
    const { page } = await open(merging('lang="de"') + GAME + scripts);
    assert.deepEqual(await startLabels(page), ['Los!']);
    assert.match(await page.locator('[part~=score]').textContent(), /Punkte/);
  });
}

test('a site adds a region, a language and its own English, all shown as plain text', async () => {
  const { page } = await open(
    siteText('pt-PT', { start: 'Iniciar' }) +
      siteText('nl', { start: '<b>Begin</b>' }) +
      siteText('en', { start: 'Go' }) +
      locale('pt') +
      GAME +
      ['pt-PT', 'pt-BR', 'nl', 'en-GB'].map((lang) => merging(`lang="${lang}"`)).join(''),
  );
  assert.deepEqual(await startLabels(page), ['Iniciar', 'Começar', '<b>Begin</b>', 'Go']);
  assert.match(await page.locator('[lang=nl] [part~=score]').first().textContent(), /Score/);
});

test('in Arabic the help reads from the right, and Left is still left', async () => {
  const { page } = await open(`${locale('ar')}${GAME}<main lang="ar" dir="rtl">
    <game-2048 position=". 4 ./. . ./. . ." pad></game-2048></main>`);
  const game = page.locator('game-2048');
  const xOf = async (target) => (await target.boundingBox()).x;
  const [left, right] = ['يسار', 'يمين'].map((name) => button(page, name));
  assert.ok((await xOf(left)) < (await xOf(right)));

  await button(page, 'ابدأ').click();
  await page.keyboard.press('ArrowLeft');
  assert.equal(await game.evaluate(({ state }) => state.board[0][0]), 4);
  await atRest(game);
  const board = game.locator('[part~=board]');
  const { x, width } = await board.boundingBox();
  assert.ok((await xOf(board.getByText('4', { exact: true }).first())) < x + width / 3);

  await button(page, 'طريقة اللعب').click();
  const help = page.getByRole('dialog');
  assert.equal(await help.evaluate((element) => getComputedStyle(element).direction), 'rtl');
});

/** The visible text that is cut short or reaches outside the frame. */
function spilledText(game) {
  const frame = game.shadowRoot.querySelector('[part~=frame]');
  const edge = frame.getBoundingClientRect();
  const holdsText = ({ childNodes }) =>
    [...childNodes].some((node) => node instanceof Text && node.data.trim());
  return [...frame.querySelectorAll(':not(.unseen, .unseen *)')]
    .filter((element) => holdsText(element) && element.checkVisibility())
    .filter((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const cut = element.clientWidth && element.scrollWidth > element.clientWidth + 1;
      return (
        cut || left < edge.left || right > edge.right || top < edge.top || bottom > edge.bottom
      );
    })
    .map((element) => element.textContent.trim());
}

for (const language of languages) {
  test(`${language} fits a 360 px phone in every game, ready and ended`, async () => {
    const games = tags.map((tag) => `<${tag} seed="1" save="off"></${tag}>`).join('');
    const { page } = await open(
      `${locale(language)}<script src="/arcade.js"></script><main lang="${language}">${games}
      <game-2048 position="8192 8192 ./. . ./. . ." goal="16384"></game-2048></main>`,
      { touch: true },
    );
    const ended = page.locator('game-2048').last();
    await ended.evaluate((game) => game.input('left'));
    await ended.locator('[part~=message] button').nth(1).waitFor();
    for (const game of await page.locator('main > *').all()) {
      assert.deepEqual(await game.evaluate(spilledText), []);
    }
  });
}
