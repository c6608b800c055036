// The page to try the server on, the owner's page, and the files that they load.
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { secureHeaders } from 'hono/secure-headers';
import type { App } from './context.js';

export function addPages(app: App): void {
  const contentSecurityPolicy = { defaultSrc: ["'self'"], frameAncestors: ["'none'"] };
  // Relative, because a proxy may serve all of this below a path.
  app.get('/admin', (exchange) => exchange.redirect('admin/'));
  app.get(
    '*',
    // Whether a whole domain is HTTPS only is for its owner to say.
    secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false }),
    serveStatic({ root: fileURLToPath(new URL('pages', import.meta.url)) }),
  );
}
