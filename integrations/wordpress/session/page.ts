// Asks the site who is signed in: for a member's lists and prizes, and for an editor's checks.
import { readAddress } from '../../../components/page/server/settings.js';
import { CHECKED, type Desk, type Session } from './session.js';

declare const arcadeElementsSession: { address: string; isLikely: boolean };

const FOR_MEMBERS = ':is(arcade-leaderboard,arcade-prize)[data-for-members]';
const GAMES = '.wp-block-arcade-elements-game,.wp-block-arcade-elements-levels';

let hasAsked = false;
let checker: Worker | undefined;

function signIn(members: Record<string, string>): void {
  const jwts = new Map(Object.entries(members).map(([src, jwt]) => [readAddress(src), jwt]));
  for (const element of document.querySelectorAll(FOR_MEMBERS)) {
    // A property, so that nothing that copies the page's HTML takes the JWT along.
    const member = jwts.get(readAddress(element.getAttribute('src') ?? ''));
    Object.assign(element, { member });
  }
}

function check(desk: Desk): void {
  checker = new Worker(desk.worker);
  checker.onmessage = ({ data: isDone }: MessageEvent<boolean>) => {
    checker = void checker!.terminate();
    if (isDone) dispatchEvent(new Event(CHECKED));
  };
  checker.postMessage(desk);
}

async function ask(): Promise<void> {
  hasAsked = true;
  // No cache keeps the answer to a POST.
  const session: Session | null = await fetch(arcadeElementsSession.address, { method: 'POST' })
    .then((response) => response.json())
    .catch(() => null);
  if (!session) return void (hasAsked = false);
  signIn(session.members ?? {});
  if (session.desk && !checker) check(session.desk);
}

// A cache may show a member the page that it drew for a guest.
for (const type of ['pointerover', 'focusin', 'game-change']) {
  addEventListener(
    type,
    ({ target, detail }: Event & { detail?: { state?: { step: number } } }) => {
      const isPlaying = type !== 'game-change' || detail?.state?.step;
      if (!hasAsked && isPlaying && (target as Partial<Element>).closest?.(GAMES)) ask();
    },
  );
}
// They may have signed in or out in another tab, or left this one open for a day.
document.addEventListener('visibilitychange', () => hasAsked && !document.hidden && ask());
if (arcadeElementsSession.isLikely) ask();
