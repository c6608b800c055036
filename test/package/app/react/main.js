import { createElement, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { App, heard, snake } from './app.js';

const hydrate = () =>
  hydrateRoot(document.querySelector('#app'), createElement(StrictMode, null, createElement(App)));

Object.assign(window, { heard, snake, hydrate });
