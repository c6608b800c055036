import { decode, encode } from '../../core/recording.js';
import { withDate } from '../seed.js';
import { inTurn } from '../slices.js';
import { Controller } from './controller.js';

const PREFIX = '#arcade=';

/** Longer addresses get cut by mail and chat programs. */
const MAX_LINK = 2000;

/** The elements in the page that a link could be meant for. */
const links = new Set<Link>();

/** The fragment that was last opened, which is not opened again after the visitor closes it. */
const opened = new Map<string, { hash: string; link: Link }>();

function linkedRecording(): string | undefined {
  if (!location.hash.startsWith(PREFIX)) return undefined;
  // Some programs escape the characters of a fragment.
  return location.hash
    .slice(PREFIX.length)
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** Makes `#arcade=` links, and opens one in the element that it is meant for. */
export class Link extends Controller {
  /** The latest link made, for the sheet that offers it as text. */
  address = '';
  /** The state whose link is on the clipboard. */
  copied?: object;

  hostConnected(): void {
    this.listen(window, 'hashchange', () => this.#route());
    this.onLeave(() => {
      const { host, presentation } = this.shell;
      links.delete(this);
      queueMicrotask(() => {
        const { tag } = presentation.rules;
        if (!host.isConnected && opened.get(tag)?.link === this) opened.delete(tag);
      });
    });
  }

  hostUpdated(): void {
    if (links.has(this) || !this.shell.host.isConnected) return;
    links.add(this);
    if (linkedRecording() !== undefined) this.#route();
  }

  async share(): Promise<void> {
    const { shell } = this;
    const { game, state } = shell.session;
    // A `srcdoc` frame has no address of its own.
    const page = (location.protocol === 'about:' ? document.baseURI : location.href).split('#')[0];
    const whole = game.recording && page + PREFIX + game.recording;
    const url =
      whole && whole.length <= MAX_LINK
        ? whole
        : page + PREFIX + encode({ ...game.run, log: null });
    this.address = url;
    try {
      return await navigator.share({ url, text: shell.say('scored', { score: state.score }) });
    } catch (error) {
      if ((error as Error).name === 'AbortError') return;
    }
    try {
      await navigator.clipboard.writeText(url);
      this.copied = state;
      shell.announcer.announce(shell.say('copied'));
    } catch {
      shell.sheets.open('copy');
    }
  }

  #route(): void {
    const { tag } = this.shell.presentation.rules;
    const { hash } = location;
    const recording = linkedRecording();
    const namedTag = /^\d+\.([^.]+)\./.exec(recording ?? '')?.[1] ?? tag;
    const mine = recording !== undefined && namedTag === tag;
    const chosen = mine ? this.#bestMatch(recording) : undefined;
    const previous = opened.get(tag);
    if (previous?.hash === hash && previous.link === chosen) return;
    opened.delete(tag);
    const before = previous?.link.shell;
    if (before?.viewer.linked) before.viewer.open(before.setup.given.replay);
    if (!chosen) return;
    opened.set(tag, { hash, link: chosen });
    chosen.shell.viewer.open(recording, true);
    // After any games that are still to be drawn, which may move this one or suit the link better.
    const { viewer, host } = chosen.shell;
    inTurn(() => viewer.linked && host.scrollIntoView({ block: 'center' }));
  }

  /** The element whose rule attributes are most like the recording's; of equals, the first. */
  #bestMatch(recording: string): Link {
    const { rules } = this.shell.presentation;
    let wanted: [string, unknown][] = [];
    try {
      wanted = Object.entries(decode(recording, [rules]).options);
    } catch {
      // The first element then shows what is wrong with the link.
    }
    const likeness = ({ shell }: Link): number => {
      const options: Record<string, unknown> = { ...withDate(shell.setup.current.options) };
      const seedFits = (name: string): boolean => name === 'seed' && options.seed === 'random';
      return wanted.reduce(
        (sum, [name, value]) => sum + (options[name] === value ? 2 : +seedFits(name)),
        0,
      );
    };
    const order = (a: Link, b: Link): number =>
      a.shell.host.compareDocumentPosition(b.shell.host) & Node.DOCUMENT_POSITION_PRECEDING
        ? 1
        : -1;
    const candidates = [...links].filter(({ shell }) => shell.presentation.rules === rules);
    return candidates.sort((a, b) => likeness(b) - likeness(a) || order(a, b))[0];
  }
}
