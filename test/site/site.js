// Importing this gives a test file a folder for the site, served two levels down on its own origin.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { startServer } from '../support/page.js';

const top = mkdtempSync(join(tmpdir(), 'arcade-site-'));
const host = await startServer(top);

export const folder = join(top, 'some/where');
export const address = `${host.origin}/some/where/`;

after(() => {
  host.close();
  rmSync(top, { recursive: true });
});
