import { html, render } from 'lit';
import type { CodeBox } from '../integrations/configurator/code-box.js';
import '../integrations/configurator/index.js';
import { addressWarning } from '../integrations/configurator/formats.js';
import { OWN_FOLDER } from '../integrations/configurator/placement.js';
import { games } from '../components/catalogue/games.js';
import { languageName, languages } from '../components/catalogue/languages.js';
import type { Design } from '../components/catalogue/design.js';
import { htmlSnippet } from '../components/catalogue/snippets.js';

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
