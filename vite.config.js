// The development server. What is shipped is built by scripts/build.js.
import { defineConfig } from 'vite';
import { hammerPlugin } from './scripts/build/hammer.js';

export default defineConfig({
  plugins: [hammerPlugin()],
  // Pre-bundling would bypass the Hammer plugin, and every dependency is an ES module already.
  optimizeDeps: { noDiscovery: true, exclude: ['hammerjs'] },
  appType: 'mpa',
  server: { host: '127.0.0.1' },
});
