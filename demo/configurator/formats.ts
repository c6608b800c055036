import { html, nothing, type TemplateResult } from 'lit';
import '../code-box.js';
import {
  boxStyle,
  embedAddress,
  htmlSnippet,
  iframeSnippet,
  shortcode,
  styleRule,
  type Box,
  type Design,
} from '../snippets.js';

/** The size of a game's box where nothing limits it. */
function naturalBox(design: Design): Box {
  const probe = document.createElement('div');
  probe.style.cssText = `${boxStyle(design)};position:fixed;max-width:none;max-height:none`;
  document.body.append(probe);
  const box = { width: probe.offsetWidth, height: probe.offsetHeight };
  probe.remove();
  return box;
}

function localWarning({ base }: Design): TemplateResult | typeof nothing {
  if (!/^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/.test(base)) return nothing;
  return html`<p class="caution">
    This address works only on your computer. For a public page,
    <a href="#downloads">download the files</a>, upload them, and enter their address under
    Advanced.
  </p>`;
}

function htmlFormat(design: Design): TemplateResult {
  return html`<p>Paste it into a page, a Markdown post or an HTML card.</p>
    <code-box label="HTML" .code=${htmlSnippet(design)}></code-box>
    ${localWarning(design)}`;
}

function iframeFormat(design: Design): TemplateResult {
  return html`<p>For a host that takes iframes but not scripts.</p>
    <code-box label="iframe" .code=${iframeSnippet(design, naturalBox(design))}></code-box>
    ${localWarning(design)}`;
}

function wordPressFormat(design: Design): TemplateResult {
  const colours = html`<p>Paste the look into your theme's Additional CSS.</p>
    <code-box label="CSS" .code=${styleRule(design)}></code-box>`;
  return html`<p>
      Install <a href="arcade-elements-wordpress.zip" download>the plugin</a>, then paste this into
      a Shortcode block.
    </p>
    <code-box label="shortcode" .code=${shortcode(design)}></code-box>
    ${Object.keys(design.look).length ? colours : nothing}`;
}

function linkFormat(design: Design): TemplateResult {
  const address = embedAddress(design);
  return html`<p>
      For an editor that asks only for an address.
      <a href=${address} target="_blank">Open it in a new tab</a>.
    </p>
    <code-box label="link" .code=${address}></code-box>
    ${localWarning(design)}`;
}

/** Each way to embed a game, by its name on the page. */
export const formats: Readonly<Record<string, (design: Design) => TemplateResult>> = {
  HTML: htmlFormat,
  iframe: iframeFormat,
  WordPress: wordPressFormat,
  Link: linkFormat,
};
