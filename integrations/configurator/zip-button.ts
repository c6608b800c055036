import { html, LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import { isPack, type Work } from '../../components/catalogue/design.js';
import { zipOf } from './own-copy.js';

/** Downloads a design as a zip, and says how that went. The page's style sheet draws it. */
export class ZipButton extends LitElement {
  static override properties: PropertyDeclarations = { work: {}, outcome: { state: true } };

  declare work: Work;
  declare outcome?: string;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  async #download(): Promise<void> {
    const download = `${isPack(this.work) ? 'arcade-levels' : this.work.game.tag}.zip`;
    this.outcome = 'Packing…';
    try {
      const { zip, missing } = await zipOf(this.work);
      const href = URL.createObjectURL(zip);
      Object.assign(document.createElement('a'), { href, download }).click();
      this.outcome = missing[0]
        ? `Saved ${download}, without ${missing.join(', ')}: it is missing, or its site forbids copying, so the game will fetch from that address. To have a picture in the zip, add it from your computer. For a sound, put its file beside index.html and enter its name.`
        : `Saved ${download}.`;
    } catch (error) {
      this.outcome = (error as Error).message;
    }
  }

  protected override render(): TemplateResult {
    return html`<button type="button" class="button" @click=${this.#download}>
        Download the zip
      </button>
      <p role="status">${this.outcome}</p>`;
  }
}

customElements.define('zip-button', ZipButton);
