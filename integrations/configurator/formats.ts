import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { FRAMED_LIST_PX, gameFrameStyle } from '../../components/catalogue/box-styles.js';
import { counted } from './board-editor/counted.js';
import './code-box.js';
import { designsOf, isPack, leaderboardOf, type Work } from '../../components/catalogue/design.js';
import {
  allInOne,
  embedAddress,
  filesOf,
  htmlSnippet,
  iframeSnippet,
  kitTagsOf,
  scriptsOf,
  shortcode,
  slotLines,
  type Size,
} from '../../components/catalogue/snippets.js';
import { frameOriginNote, pageOriginNote, zipOriginNote } from './leaderboard-notes.js';
import { loadScripts } from './own-copy.js';
import { isLocal, OWN_FOLDER } from './placement.js';
import './zip-button.js';

/** The size of an iframe where nothing limits it. */
function naturalBox(work: Work): Size {
  const probe = document.createElement('div');
  probe.style.cssText = `${gameFrameStyle(work)};position:fixed;max-width:none;max-height:none`;
  document.body.append(probe);
  const list = leaderboardOf(work) ? FRAMED_LIST_PX : 0;
  const box = { width: probe.offsetWidth, height: probe.offsetHeight + list };
  probe.remove();
  return box;
}

/** Apache and nginx refuse a request's first line at about 8,190 bytes, unless they are told otherwise. */
const LONGEST_ADDRESS = 8000;

/** Likewise IIS, for the part after the `?`. */
const LONGEST_QUERY = 2048;

const caution = (text: unknown): TemplateResult => html`<p class="caution">${text}</p>`;

const fileLinks = (paths: string[]): TemplateResult[] =>
  paths.map((path, index) => html`${index ? ', ' : ''}<a href=${path} download>${path}</a>`);

/** Says so if the code would load its files from somewhere unexpected. */
export function addressWarning(work: Work): TemplateResult | typeof nothing {
  const [{ base }] = designsOf(work);
  if (isLocal(base)) {
    return caution(
      html`This address works only on your computer. For a public page, choose All in one under Make
        yours, or <a href="#downloads">download the files</a>, upload them, and enter their address
        under Advanced.`,
    );
  }
  // It may have come in a link from someone else.
  return base === OWN_FOLDER
    ? nothing
    : caution(html`This code runs the files that are at <b>${base}</b>, as set under Advanced.`);
}

function slotWarning(work: Work): TemplateResult | typeof nothing {
  if (!designsOf(work).flatMap(slotLines)[0]) return nothing;
  return caution(
    'The logo, your rules and the messages before it opens, at the start and after losing are left out. They need HTML, Download or All in one.',
  );
}

function lengthWarning(work: Work): TemplateResult | typeof nothing {
  if (embedAddress(work).split('?')[1].length <= LONGEST_QUERY) return nothing;
  return caution(
    `Microsoft’s IIS refuses an address of this length unless its maxQueryString is raised. Apache and nginx take it.`,
  );
}

/** Stands in for code that would bring visitors a server's error. */
function refusal(work: Work): TemplateResult | undefined {
  const address = embedAddress(work);
  if (address.length <= LONGEST_ADDRESS) return undefined;
  const { length } = designsOf(work);
  const fitting = Math.floor((length * LONGEST_ADDRESS * 0.9) / address.length);
  const series = designsOf(work)[0].attributes.series ? ' Packs of one series share a streak.' : '';
  const remedy = address.includes('base64')
    ? ' Or put the pictures on a site, and enter their addresses.'
    : isPack(work) && fitting
      ? ` Or split it into packs of about ${counted(fitting, 'level')}.${series}`
      : '';
  return html`<p class="caution" role="alert">
    <b>This is too long for an iframe or a link.</b> Its address has
    ${counted(address.length, 'character')}, and most servers refuse more than
    ${LONGEST_ADDRESS.toLocaleString('en')}. Choose HTML, All in one or Download.${remedy}
  </p>`;
}

/** Links to the two files of each game that is not ours, after the words that say where they go. */
function kitFilesNote(work: Work, where: TemplateResult | string): TemplateResult | typeof nothing {
  const paths = kitTagsOf(work).flatMap((tag) => [`${tag}.js`, `${tag}.json`]);
  return paths[0] ? html`<p class="aside files">${where}: ${fileLinks(paths)}.</p>` : nothing;
}

const besideEmbed = (work: Work): TemplateResult | typeof nothing =>
  kitFilesNote(work, 'Your own copy of embed.html needs these beside it');

const embedWarnings = (work: Work): unknown[] =>
  [lengthWarning, slotWarning, addressWarning, besideEmbed, frameOriginNote].map((warning) =>
    warning(work),
  );

/** The code names only the loader, so it does not show which files the folder needs. */
function filesNote(work: Work): TemplateResult {
  const [{ base, loader, lang }] = designsOf(work);
  const language = html`If your page is not in English, add <a href="#downloads">its language</a> in
    a folder named locales.`;
  return html`<p class="aside files">
    ${base === OWN_FOLDER ? 'For your own copy, upload to one folder' : 'Upload to that folder'}:
    ${fileLinks(filesOf(work))}. ${loader && !lang ? language : nothing}
  </p>`;
}

function htmlFormat(work: Work): TemplateResult {
  return html`<p>Paste it into a page, a Markdown post or an HTML card.</p>
    <code-box label="HTML" .code=${htmlSnippet(work)}></code-box>
    ${addressWarning(work)}${filesNote(work)}${pageOriginNote(work)}`;
}

function allInOneFormat(work: Work): TemplateResult {
  const box = loadScripts(scriptsOf(work)).then(
    (scripts) => html`<code-box label="all" .code=${allInOne(work, scripts)}></code-box>`,
    ({ message }: Error) => html`<p class="caution" role="alert">${message}</p>`,
  );
  return html`<p>
      The whole game is inside this code, so there is nothing to upload. It is for a host with a
      code box, such as Ghost's HTML card.
    </p>
    ${until(box, html`<p>Loading the game's script…</p>`)}${pageOriginNote(work)}`;
}

function downloadFormat(work: Work): TemplateResult {
  return html`<p>
      A page with your game, and the files that it needs. Unzip it and open index.html, with or
      without a connection, or upload the folder to any site.
    </p>
    <zip-button .work=${work}></zip-button>${zipOriginNote(work)}`;
}

function iframeFormat(work: Work): TemplateResult {
  return html`<p>For a host that takes iframes but not scripts.</p>
    <code-box label="iframe" .code=${iframeSnippet(work, naturalBox(work))}></code-box>
    ${embedWarnings(work)}`;
}

function wordPressFormat(work: Work): TemplateResult {
  return html`<p>
      Install <a href="arcade-elements-wordpress.zip" download>the plugin</a>, then paste this into
      a Shortcode block.
    </p>
    <code-box label="shortcode" .code=${shortcode(work)}></code-box>
    ${kitFilesNote(work, html`Give these to the plugin’s filter <code>arcade_elements_games</code>`)}
    ${slotWarning(work)}${pageOriginNote(work)}`;
}

function linkFormat(work: Work): TemplateResult {
  const address = embedAddress(work);
  return html`<p>
      For an editor that asks only for an address.
      <a href=${address} target="_blank">Open it in a new tab</a>.
    </p>
    <code-box label="link" .code=${address}></code-box>
    ${embedWarnings(work)}`;
}

/** Each way to embed a game, by its name on the page. */
export const formats: Readonly<Record<string, (work: Work) => TemplateResult>> = {
  HTML: htmlFormat,
  'All in one': allInOneFormat,
  Download: downloadFormat,
  iframe: (work) => refusal(work) ?? iframeFormat(work),
  WordPress: wordPressFormat,
  Link: (work) => refusal(work) ?? linkFormat(work),
};
