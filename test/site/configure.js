import { visit } from '../support/page.js';
import './built.js';
import { address } from './site.js';

export async function configure(tag, options) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page, errors } = await visit(`${address}#make`, { permissions, ...options });
  const form = page.locator('game-configurator');
  await form.locator(`[name=game][value="${tag}"]`).check();
  return {
    page,
    errors,
    form,
    preview: form.locator(tag).first(),
    choose: (name) => form.getByRole('button', { name, exact: true }).click(),
    note: (name, kind) => form.locator(`#note-${name} .${kind}:not(:empty)`).textContent(),
    panel: (name) => form.locator('summary', { hasText: new RegExp(`^\\s*${name}`) }).click(),
    fill: (name, value) => form.locator(`#field-${name}`).fill(value),
    code: () => form.locator('code-box code').first().textContent(),
    async copy(format) {
      await form.getByRole('radio', { name: format, exact: true }).check();
      await form.getByRole('button', { name: /^Copy/ }).first().click();
      await form.getByText('Copied', { exact: true }).waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
  };
}
