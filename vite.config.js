// The development server. What is shipped is built by scripts/build.js and scripts/build-site.js.
import { defineConfig } from 'vite';
import { hammerPlugin } from './scripts/build/hammer.js';
import { downloadsPlugin } from './scripts/build/site-downloads.js';
import { reservingPlugin } from './scripts/build/site-pages.js';

export default defineConfig({
  plugins: [hammerPlugin(), reservingPlugin(), downloadsPlugin()],
  // Pre-bundling would bypass the Hammer plugin, and every dependency is an ES module already.
  optimizeDeps: { noDiscovery: true, exclude: ['hammerjs'] },
  appType: 'mpa',
  server: { host: '127.0.0.1', watch: { ignored: ['**/.cache/**', '**/site/**'] } },
});
