// What a stand-in shows when its script has not come.
import { BAR_PX } from '../catalogue/box.js';
import { PACK } from './elements.js';
import { languageOf } from './language.js';

/** Model-translated. They cannot be in the languages' scripts, which may have failed too. */
const SENTENCES: Record<string, string> = {
  en: 'Could not load. Try again',
  ar: 'تعذر التحميل. أعد المحاولة',
  de: 'Nicht geladen. Erneut laden',
  es: 'Error al cargar. Reintentar',
  fr: 'Échec du chargement. Réessayer',
  ja: '読み込み失敗。再試行',
  pt: 'Erro ao carregar. Repetir',
  zh: '加载失败。重试',
};

/** A button takes the place of the fallback text, which would blame JavaScript, or of a pack's bar. */
export function showFailure(element: HTMLElement, retry: () => void): void {
  const isPack = element.localName === PACK;
  const slot = element.shadowRoot!.querySelector('slot')!;
  const button =
    element.shadowRoot!.querySelector('button') ??
    element.shadowRoot!.querySelector('div')!.appendChild(document.createElement('button'));
  const place = isPack ? `-${BAR_PX}px 0 100%` : 0;
  button.style.cssText = `position:absolute;inset:${place};margin:auto;width:fit-content;height:44px;font:inherit`;
  button.textContent = SENTENCES[languageOf(element)] ?? SENTENCES.en;
  button.onclick = retry;
  if (!isPack) slot.style.visibility = 'hidden';
}
