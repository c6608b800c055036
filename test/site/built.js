// Importing this puts the built scripts and the site's pages in the folder that `site.js` serves.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot, PAGES_FOR_TESTS } from '../../scripts/project.js';
import { downloads } from '../../scripts/build/site-downloads.js';
import { dist } from '../support/page.js';
import { folder } from './site.js';

for (const path of downloads.keys()) cpSync(join(dist, path), join(folder, path));
cpSync(fromRoot(PAGES_FOR_TESTS), folder, { recursive: true });
