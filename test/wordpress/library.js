// Works the media library.
import { open } from '../support/page.js';
import { site, visitAs } from './blog.js';

/** A 600 by 400 picture, as a file to upload. */
export async function picture(name, fill) {
  const { page } = await open(
    `<svg width="600" height="400"><ellipse cx="300" cy="200" rx="280" ry="180" fill="${fill}"/></svg>`,
  );
  const buffer = await page.locator('svg').screenshot({ omitBackground: true });
  return { name: `${name}.png`, mimeType: 'image/png', buffer };
}

export const uploaded = (name, ending = 'png') =>
  `${site.origin}/wp-content/uploads/${name}.${ending}`;

export async function openLibrary(page, setting) {
  await page
    .locator(`[data-setting=${setting}]`)
    .getByRole('button', { name: 'Choose from the media library' })
    .click();
  return page.locator('.media-modal:visible');
}

export async function chooseFromLibrary(page, setting, ...names) {
  const library = await openLibrary(page, setting);
  await library.getByRole('tab', { name: 'Media Library' }).click();
  for (const name of names) await library.getByRole('checkbox', { name, exact: true }).click();
  await library.getByRole('button', { name: 'Select', exact: true }).click();
}

export async function upload(...files) {
  const { page } = await visitAs('author', `${site.origin}/wp-admin/media-new.php`);
  await page.locator('.moxie-shim input[type=file]').setInputFiles(files);
  await page
    .locator('.media-item .edit-attachment')
    .nth(files.length - 1)
    .waitFor();
}
