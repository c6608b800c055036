import { html, render } from 'lit';
import '../components/index.js';
import type { CodeBox } from './code-box.js';
import './configurator/configurator.js';
import { addressWarning } from './configurator/formats.js';
import { OWN_FOLDER } from './configurator/placement.js';
import { games } from './games.js';
import { languageName, languages } from './languages.js';
import { htmlSnippet, type Design } from './snippets.js';

const first: Design = {
  game: games[0],
  base: OWN_FOLDER,
  loader: true,
  attributes: { size: '16', speed: 'fast' },
  look: {},
  width: '',
  lang: '',
};

document.querySelector<CodeBox>('#first-snippet')!.code = htmlSnippet(first);
render(addressWarning(first), document.querySelector<HTMLElement>('#first-warning')!);

render(
  languages.map(
    (code) => html`<li><a href="locales/${code}.js" download>${languageName(code)}</a></li>`,
  ),
  document.querySelector<HTMLElement>('#languages')!,
);
