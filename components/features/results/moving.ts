import { html, type TemplateResult } from 'lit';
import type { Context, Contribution, Maybe, Sheet } from '../../contracts/feature.js';
import { recordingInLink } from '../../core/link.js';
import { linkTo } from '../../page/links.js';
import { selectText } from '../../page/pointer.js';
import { MARK, pack, takeIn, unpack, type Luggage } from './luggage.js';

/** "Move my progress": gives a link that carries it, and takes in one that is opened or pasted. */
export function moving({ state, ask, on, host, stage, offered, redraw }: Context): Contribution {
  const { say } = stage;
  let link = '';
  let arrived: Luggage;

  async function press(): Promise<void> {
    link = linkTo(host, await pack(), state.settings['share-url']);
    ask.openSheet('move');
  }

  async function receive(address: string): Promise<void> {
    try {
      arrived = await unpack(recordingInLink(address)!);
      ask.openSheet('moveAsk');
    } catch {
      ask.openSheet('moveFailed');
    }
  }

  function agree(): void {
    ask.openSheet(takeIn(arrived) ? 'moved' : 'noRoom');
  }

  /** The first game on show takes the link out of the address, where it could be passed on. */
  function look(): void {
    const { hash } = location;
    if (!hash.includes(MARK) || !state.settings.save || !host.offsetWidth) return;
    history.replaceState(history.state, '', linkTo(host, null, ''));
    host.scrollIntoView({ block: 'center' });
    receive(hash);
  }

  on('drawn', look);
  on('connected', (signal) => addEventListener('hashchange', redraw, { signal }));

  const content = (): TemplateResult =>
    html`<p>${say('moveHelp')}</p>
      <textarea readonly aria-label=${say('move')} .value=${link} @focus=${selectText}></textarea>
      <button class="primary" @click=${() => ask.share(link)}>
        ${say(offered('copied')[0] === link ? 'copied' : 'copyIt')}
      </button>
      <textarea
        rows="1"
        aria-label=${say('movePaste')}
        placeholder=${say('movePaste')}
        @input=${({ target }: Event) => receive((target as HTMLTextAreaElement).value)}
      ></textarea>`;

  function sheet(): Maybe<Sheet> {
    const { sheet: name = '' } = state;
    return (
      /^(move|noRoom)/.test(name) && {
        name,
        content: name === 'move' ? content() : undefined,
        answer: name === 'moveAsk' ? { name: 'moveAdd', press: agree } : undefined,
      }
    );
  }

  return { sheet, trophyButton: () => state.settings.save && { name: 'move', press } };
}
