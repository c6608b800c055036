import { renderToString } from 'vue/server-renderer';
import { createApp } from './app.js';

process.stdout.write(await renderToString(createApp()));
