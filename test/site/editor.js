import { pointOf } from '../support/touch.js';
import { configure } from './configure.js';

/** Opens the configurator's board editor. */
export async function edit(tag, options) {
  const site = await configure(tag, { reducedMotion: 'reduce', ...options });
  const { page, form } = site;
  await site.panel('Board editor');
  const editor = form.locator('board-editor');
  /** Counts from 1, as the labels do. */
  const cell = (row, column) =>
    editor.locator(`[aria-rowindex="${row}"] [aria-colindex="${column}"]`);
  return {
    ...site,
    editor,
    cell,
    undo: editor.getByRole('button', { name: 'Undo' }),
    brush: (name) => editor.getByRole('radio', { name, exact: true }).check(),
    rows: async () => (await form.locator('#field-position').inputValue()).split('\n'),
    fault: () => editor.locator('#board-state [role=status]').textContent(),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async drag(from, to, button = 'left') {
      await cell(...from).hover();
      await page.mouse.down({ button });
      const { x, y } = await pointOf(cell(...to));
      await page.mouse.move(x, y);
      await page.mouse.up({ button });
    },
    verdict: (text) =>
      form.locator('.checker [role=status]').getByText(text, { exact: true }).waitFor(),
  };
}
