// An Author gives the runner a cast, a course, a backdrop and sounds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shortcode } from '../../components/catalogue/snippets.js';
import { about } from '../../components/south-park-run/about.js';
import { looks } from '../../integrations/configurator/looks.js';
import { until } from '../host-pages/games.js';
import { design } from '../site/designs.js';
import { silence } from '../support/silence.js';
import { visit } from '../support/page.js';
import { notesOn, site, visitAs } from './blog.js';
import { block, inShortcodeBlock, insertGame, openEditor, openPanels, publish } from './editor.js';
import { openLibrary, picture, upload, uploaded } from './library.js';

const TAG = 'south-park-run';

test('an Author picks a herd, a backdrop and music from the library, and a visitor wins the course', async () => {
  const tune = { name: 'tune.wav', mimeType: 'audio/wav', buffer: silence() };
  await upload(await picture('cat', '#555'), await picture('hills', '#3a6'), tune);
  const { page, sidebar, errors } = await openEditor();
  await page.getByRole('textbox', { name: 'Add title' }).fill('Run');
  await insertGame(page, 'Moo-ve It!');
  await openPanels(sidebar, /Rules|Pieces|sounds/);
  await sidebar.getByLabel('Drawn course').fill('.#\n*.\n..');
  for (const [setting, title, name, absent] of [
    ['herd', 'Herd', 'cat', 'tune'],
    ['backdrop', 'Choose pictures, farthest first', 'hills', 'tune'],
    ['music', 'Music', 'tune', 'cat'],
  ]) {
    const library = await openLibrary(page, setting);
    await library.getByRole('heading', { name: title, exact: true }).waitFor();
    await library.getByRole('tab', { name: 'Media Library' }).click();
    await library.getByRole('checkbox', { name, exact: true }).click();
    assert.equal(await library.getByRole('checkbox', { name: absent, exact: true }).count(), 0);
    await library.getByRole('button', { name: 'Select', exact: true }).click();
  }
  const visitor = await visit(await publish(page));
  const game = visitor.page.locator(TAG);
  await game.locator('[part~=start]').click();
  await until(() => game.evaluate(({ state }) => state.status === 'won'));
  assert.deepEqual(
    await game.evaluate(({ options: { herd, backdrop, music }, errors }) => [
      ...herd,
      ...backdrop,
      music,
      ...errors,
    ]),
    [uploaded('cat-300x200'), uploaded('hills'), uploaded('tune', 'wav')],
  );
  assert.deepEqual(errors, []);
});

test('the shortcode takes each ready-made look whole, with a course and sounds', async () => {
  const isLook = ([name]) => about.looks.some((look) => look.name === name);
  const more = {
    position: '...#/C..*/F...',
    'goal-score': '100',
    ...Object.fromEntries(
      ['sound-score', 'sound-win', 'sound-lose', 'music'].map((name) => [
        name,
        `/${name}.mp3?a=1&b=2`,
      ]),
    ),
  };
  for (const { texts } of looks.filter(({ game }) => game === TAG)) {
    const pairs = Object.entries({ ...texts, ...more });
    const attributes = Object.fromEntries(pairs.filter((pair) => !isLook(pair)));
    const look = Object.fromEntries(pairs.filter(isLook));
    const code = shortcode(design(TAG, '', { attributes, look }));
    const { page } = await visitAs('admin', site.publish(inShortcodeBlock(code)));
    const game = page.locator(TAG);
    for (const [name, value] of Object.entries(attributes))
      assert.equal(await game.getAttribute(name), value);
    assert.ok(
      (await game.getAttribute('style')).includes(
        `--arcade-sky:${look.sky};--arcade-road:${look.road}`,
      ),
    );
    await game.locator('[part~=start]').waitFor();
    assert.deepEqual([await game.evaluate(({ errors }) => errors), await notesOn(page)], [[], []]);
  }
});

test('without scripts, a runner goes by the title that it would show', async () => {
  const content = [
    '[arcade runner]',
    '[arcade runner position="..C"]',
    '[arcade runner position="..#"]',
    '[arcade runner herd-name="cats"]',
    block({ game: TAG, settings: { herd: '🐈' } }),
    '[arcade runner herd="🐈" heading="Rex &amp; &lt;b&gt; &#91;arcade&#93;"]',
  ];
  const { page } = await visit(site.publish(content.join('\n\n')), { javaScriptEnabled: false });
  const sentences = await page.locator(TAG).allTextContents();
  assert.deepEqual(
    sentences.map((sentence) => /to play (.*)\.$/.exec(sentence)[1]),
    [...Array(2).fill('Moo-ve It!'), ...Array(3).fill('Run for It!'), 'Rex & <b> [arcade]'],
  );
});
