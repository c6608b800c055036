import { html, render } from 'lit';
import '../components/index.js';
import type { CodeBox } from './code-box.js';
import './configurator/configurator.js';
import { games } from './games.js';
import { languageName, languages } from './languages.js';
import { htmlSnippet } from './snippets.js';

document.querySelector<CodeBox>('#first-snippet')!.code = htmlSnippet({
  game: games[0],
  base: new URL('.', location.href).href,
  attributes: { size: '16', speed: 'fast' },
  look: {},
  width: '',
  lang: '',
});

render(
  languages.map(
    (code) => html`<li><a href="locales/${code}.js" download>${languageName(code)}</a></li>`,
  ),
  document.querySelector<HTMLElement>('#languages')!,
);
