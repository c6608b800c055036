// Makes `#arcade=` links, and opens one in the element that it is meant for.
import { holdsRecording, recordingInLink, withRecording } from '../core/link.js';
import { decode, type Run } from '../core/recording.js';
import type { Rules } from '../core/rules.js';
import type { Options } from '../core/world.js';
import { addressOf, onRouted } from './address.js';
import { onAbort, oncePerPage } from './shared.js';

/** An element that a link could be meant for. */
export interface Receiver {
  readonly host: Element;
  readonly rules: Rules;
  /** Its rule attributes. The seed may be `random`. */
  options(): Options;
  /** `read` gives the link's run, or throws what is wrong with it. It may be `followed` just now. */
  open(link: string, read: () => Run, followed: boolean): void;
  close(): void;
}

/** By tag, the fragment that was last opened. It is not opened again after the visitor closes it. */
const opened = new Map<string, { hash: string; read: () => Run; receiver: Receiver }>();

let receivers: ReadonlySet<Receiver>;

/** A link to an element's page, or to another `page`. With no recording it opens none. */
export function linkTo(host: Element, recording: string | null, page: string): string {
  // A `srcdoc` frame has no address of its own.
  const here = location.protocol === 'about:' ? document.baseURI : addressOf(host).href;
  const link = withRecording(page ? new URL(page, document.baseURI).href : here, recording ?? '');
  return link.replace(/.arcade=$/, '');
}

/** Decodes a link once, however often it is asked for. */
function reader(hash: string, rules: Rules): () => Run {
  try {
    const run = decode(hash, [rules]);
    return () => run;
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

/** The element whose rule attributes are most like the recording's; of equals, the first. */
function bestMatch(rules: Rules, read: () => Run): Receiver {
  let wanted: [string, unknown][] = [];
  try {
    wanted = Object.entries(read().options);
  } catch {
    // The first element then shows what is wrong with the link.
  }
  const likeness = (receiver: Receiver): number => {
    const options: Record<string, unknown> = { ...receiver.options() };
    const seedFits = (name: string): boolean => name === 'seed' && options.seed === 'random';
    // A router may keep the last page's games for a while.
    const isLeaving = addressOf(receiver.host) !== location;
    return wanted.reduce(
      (sum, [name, value]) => sum + (options[name] === value ? 2 : +seedFits(name)),
      isLeaving ? -100 : 0,
    );
  };
  const order = (a: Receiver, b: Receiver): number =>
    a.host.compareDocumentPosition(b.host) & Node.DOCUMENT_POSITION_PRECEDING ? 1 : -1;
  const candidates = [...receivers].filter((receiver) => receiver.rules === rules);
  return candidates.sort((a, b) => likeness(b) - likeness(a) || order(a, b))[0];
}

/** A link that names no game is shown to each, so that one of them says what is wrong with it. */
function route(rules: Rules, followed = false): void {
  const { tag } = rules;
  const { hash } = location;
  const previous = opened.get(tag);
  const known = previous?.hash === hash ? previous : undefined;
  const namedTag = /^\d+\.([^.]+)\./.exec(recordingInLink(hash.slice(0, 2000)) ?? '')?.[1] ?? tag;
  const read = holdsRecording(hash) && namedTag === tag && (known?.read ?? reader(hash, rules));
  const receiver = read && bestMatch(rules, read);
  if (known?.receiver === receiver) return;
  opened.delete(tag);
  previous?.receiver.close();
  if (!receiver) return;
  opened.set(tag, { hash, read, receiver });
  receiver.open(hash, read, followed);
}

const join = oncePerPage<Receiver>((members, signal) => {
  receivers = members;
  const routeAll = (): void =>
    new Set([...members].map(({ rules }) => rules)).forEach((rules) => route(rules, true));
  addEventListener('hashchange', routeAll, { signal });
});

export function receiveLinks(receiver: Receiver, signal: AbortSignal): void {
  const { host, rules } = receiver;
  join(receiver, signal);
  // Later, so that a link is not opened again in an element that is only being moved.
  onAbort(signal, () =>
    queueMicrotask(() => {
      if (!host.isConnected && opened.get(rules.tag)?.receiver === receiver)
        opened.delete(rules.tag);
    }),
  );
  if (holdsRecording(location.hash)) route(rules);
  // A page that only tidies its address, or names the heading in view, closes nothing.
  onRouted(() => holdsRecording(location.hash) && route(rules, true), signal);
}
