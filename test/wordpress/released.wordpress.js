// Posts that were made with the second release's plugin must still open and play.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readJson } from '../../scripts/project.js';
import { winAtOnce } from '../site/claims.js';
import { visit } from '../support/page.js';
import { notesOn, openBlogs } from './blogs.js';
import { editorOf, openEditor, update } from './editor.js';
import { scores } from './scores.js';

const POSTS = readJson('test/fixtures/second-release/wordpress.json');

const PRIZES = {
  prize: [`Code BEAN10 -- "it's" yours & mine`, '/shop?a=1&copy=2'],
  prizeShortcode: ['Code BEAN10', '/shop'],
};

/** What is announced to a screen reader has these words too, among others. */
const shownText = (page, words) => page.getByText(words, { exact: true }).filter({ visible: true });

const EXAMPLE = 'https://scores.example.com';

const answerForExample = (page) =>
  page.route(`${EXAMPLE}/**`, async (route) => {
    const url = route.request().url().replace(EXAMPLE, scores.address);
    await route.fulfill({ response: await route.fetch({ url }) });
  });

/** Selects each block in turn, since its sidebar could change it, and gives the editor's view. */
const lookOver = (page) =>
  page.evaluate(async () => {
    const { blocks, data } = window.wp;
    const editor = data.select('core/block-editor');
    const frame = () => new Promise(requestAnimationFrame);
    const ids = editor.getClientIdsWithDescendants();
    for (const id of ids) {
      await data.dispatch('core/block-editor').selectBlock(id);
      await frame().then(frame);
    }
    return {
      broken: editor
        .getBlocksByClientId(ids)
        .filter(({ isValid, name }) => !isValid || name === 'core/missing').length,
      isDirty: data.select('core/editor').isEditedPostDirty(),
      content: blocks.serialize(editor.getBlocks()),
    };
  });

for (const site of await openBlogs()) {
  const on = `on the ${site.version} WordPress`;
  const stored = (url) => site.php(`echo get_post(${site.postId(url)})->post_content;`);

  test(`the released posts open in the editor and are saved unchanged, ${on}`, async () => {
    const content = Object.values(POSTS).join('\n\n');
    const url = site.publish(content);
    const { page, canvas, errors } = await openEditor(editorOf(url));
    await canvas.locator('game-2048 [part~=board]').nth(2).waitFor();
    assert.deepEqual(await lookOver(page), { broken: 0, isDirty: false, content });
    await canvas.getByRole('textbox', { name: 'Add title' }).fill('Renamed');
    await update(page);
    assert.deepEqual([stored(url), errors], [content, []]);
    const shown = await site.visitAs('author', url, { javaScriptEnabled: false });
    assert.deepEqual(await notesOn(shown.page), []);
  });

  for (const [name, [words, address]] of Object.entries(PRIZES)) {
    test(`the winner of the released ${name} sees its words and link, ${on}`, async () => {
      const { page, errors } = await visit(site.publish(POSTS[name]));
      const prize = shownText(page, words);
      const link = page.getByRole('link', { name: 'Spend it' });
      await page.getByText('Bean There').first().waitFor();
      assert.deepEqual([await prize.count(), await link.count()], [0, 0]);
      await winAtOnce(page);
      await prize.waitFor();
      assert.deepEqual(
        [await link.evaluate(({ href }) => href), errors],
        [site.origin + address, []],
      );
    });
  }

  for (const name of ['daily', 'dailyShortcode']) {
    test(`the released ${name} plays, and shows its own server’s list, ${on}`, async () => {
      const url = site.publish(POSTS[name]);
      const { page, errors } = await visit(url, { beforeLoad: answerForExample });
      const game = page.locator('game-2048');
      await game.locator('[part~=start]').click();
      const tiles = () => game.evaluate(({ state }) => state.board);
      const first = await tiles();
      for (const key of ['Left', 'Down', 'Right']) await page.keyboard.press(`Arrow${key}`);
      assert.notDeepEqual(await tiles(), first);
      assert.deepEqual(await game.evaluate(({ attempts, timezone }) => [attempts, timezone]), [
        '1',
        'Europe/Berlin',
      ]);
      await page.locator('arcade-leaderboard').scrollIntoViewIfNeeded();
      await page.locator('[part~=row]', { hasText: 'Ada' }).waitFor();
      const [{ seed, board, period }] = scores.reads;
      assert.deepEqual([seed, board, period, errors], ['daily', 'Café', 'week', []]);
    });
  }

  for (const name of ['pack', 'packShortcode']) {
    test(`the released ${name} shows its message after the last win, ${on}`, async () => {
      const { page, errors } = await visit(site.publish(POSTS[name]));
      const done = shownText(page, 'Both done! Your code is LEVELS10.');
      await winAtOnce(page);
      await page.getByRole('button', { name: 'Next level' }).click();
      await page.getByText('Level 2 of 2').first().waitFor();
      assert.equal(await done.count(), 0);
      await winAtOnce(page);
      await done.waitFor();
      assert.deepEqual(errors, []);
    });
  }
}
