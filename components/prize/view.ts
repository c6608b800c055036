import { h, type Content, type Markup } from '../page/companion/markup.js';
import { submitting } from '../page/companion/typing.js';
import type { Wording } from '../page/wording.js';
import type { Claimant } from './claimant.js';
import { newsOf, type News } from './news.js';

/** In characters. A longer code is set smaller. */
const LONGEST_LARGE_CODE = 14;
const LONGEST_EMAIL = 254;

/** A frame or a plain http page may have no clipboard. The code is then selected, in any case. */
async function copy(code: Element): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(code.textContent);
    return true;
  } catch {
    getSelection()!.selectAllChildren(code);
    return document.execCommand('copy');
  }
}

function drawCode(code: string, claimant: Claimant, wording: Wording): Markup {
  async function onclick({ target }: Event): Promise<void> {
    if (await copy((target as Element).previousElementSibling!)) claimant.advise('copied');
  }

  return h(
    'div',
    { class: 'ticket' },
    h(
      'b',
      { part: 'code', dir: 'ltr', translate: 'no', 'data-long': code.length > LONGEST_LARGE_CODE },
      code,
    ),
    h(
      'button',
      { onclick, onblur: () => claimant.advise() },
      wording.say(claimant.advice === 'copied' ? 'prize.copied' : 'prize.copy'),
    ),
  );
}

function drawForm(claimant: Claimant, wording: Wording): Markup {
  const label = wording.say('prize.email');
  const onclick = submitting((email) => claimant.submit(email));
  return h(
    'form',
    {},
    h('input', {
      part: 'email',
      type: 'email',
      autocomplete: 'email',
      enterkeyhint: 'send',
      maxlength: LONGEST_EMAIL,
      placeholder: label,
      'aria-label': label,
      'aria-describedby': 'consent',
    }),
    h(
      'button',
      { part: 'submit', 'aria-describedby': 'consent', onclick },
      wording.say('prize.submit'),
    ),
    h('small', { id: 'consent', dir: 'auto' }, claimant.consent || wording.say('prize.consent')),
  );
}

/** `fault` is what the page has to mend before there can be a claim. */
export function drawPrize(wording: Wording, claimant?: Claimant, fault = ''): Markup {
  const { words, kind, cause }: News = claimant
    ? newsOf(claimant, wording)
    : { words: fault, kind: 'bad' };
  const { code, hasPrize, message, consent, outcome } = claimant ?? {};
  const asks = !hasPrize && consent !== undefined;
  const retry: Content =
    !hasPrize &&
    !asks &&
    outcome &&
    h('button', { onclick: () => claimant!.claim() }, wording.say('prize.retry'));
  return h(
    'div',
    { class: 'prize', tabindex: -1, lang: wording.lang, dir: wording.direction },
    h('slot', {}),
    h(
      'div',
      // Until there is more to show, it holds the code's place.
      { class: 'news', 'data-kind': kind, 'data-alone': !hasPrize && !asks },
      h(
        'p',
        { part: 'status', 'aria-live': 'polite', 'aria-atomic': true },
        words,
        cause && h('small', { lang: 'en', dir: 'ltr' }, cause),
      ),
      retry,
    ),
    h('div', { part: 'text', dir: 'auto', 'aria-live': 'polite' }, message?.text),
    code ? drawCode(code, claimant!, wording) : asks && drawForm(claimant!, wording),
    message?.link && h('a', { part: 'link', dir: 'auto', href: message.link }, message.label),
  );
}
