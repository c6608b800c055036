// Importing this gives a test file one browser and one server for the built files.
import { after, afterEach } from 'node:test';
import { launchBrowser, visitIn } from './browser.js';
import { startServer } from './server.js';

export { dist, startServer } from './server.js';
export { pointOf } from './touch.js';

export const server = await startServer();
export const browser = await launchBrowser();

afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

after(async () => {
  await browser.close();
  server.close();
});

export const visit = (url, options) => visitIn(browser, url, options);

const wholePage = (body) => `<!doctype html>
<html lang="en">
<head><meta name="viewport" content="width=device-width, initial-scale=1"><title>Test</title></head>
<body>${body}</body>
</html>`;

let pageCount = 0;

/** Serves and opens some HTML: a whole document if it has a doctype, or else a body. */
export function open(html, { headers, path = `/page-${++pageCount}.html`, ...options } = {}) {
  const document = /^\s*<!doctype/i.test(html) ? html : wholePage(html);
  return visit(server.add(path, document, headers), options);
}
