// Decides when an element's script is fetched.
import { fetchFor } from './needs.js';
import { elementsInPage, isGame, LEADERBOARD, TAGS } from './shipped.js';
import { standIn } from './stand-in.js';

const nearScreen = new IntersectionObserver(
  (entries) =>
    fetchFor((element) =>
      entries.some((entry) => entry.target === element && entry.isIntersecting),
    ),
  { rootMargin: '600px' },
);

/** A visitor who is on a leaderboard may have a score that it has yet to get. */
function isListed(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith('arcade-elements:player:http'));
  } catch {
    return false;
  }
}

/** A game whose script has run can be played wherever it is, so it needs all that goes with it. */
const cannotWait = (element: HTMLElement): unknown =>
  (customElements.get(element.localName) && isGame(element)) ||
  (element.localName === LEADERBOARD && isListed()) ||
  element.autofocus ||
  location.hash.includes(`.${element.localName}.`);

function survey(): void {
  for (const element of elementsInPage()) {
    if (!customElements.get(element.localName)) standIn(element);
    nearScreen.observe(element);
  }
  fetchFor(cannotWait);
}

new MutationObserver(survey).observe(document, {
  childList: true,
  subtree: true,
  attributeFilter: ['lang'],
});
addEventListener('hashchange', survey);
// Too late for this printout, since nothing can hold it back, but in time for the next.
addEventListener('beforeprint', () => fetchFor(isGame));
for (const tag of TAGS) customElements.whenDefined(tag).then(survey);
survey();
