// Decides when an element's script is fetched.
import { elementsInPage, isGame, LEADERBOARD, TAGS } from './elements.js';
import { fetchFor } from './needs.js';
import { standIn } from './stand-in.js';

function fetchThoseNear(entries: IntersectionObserverEntry[]): void {
  const near = entries.filter(({ isIntersecting }) => isIntersecting);
  fetchFor(near.map(({ target }) => target as HTMLElement));
}

const nearScreen = new IntersectionObserver(fetchThoseNear, { rootMargin: '600px' });

/** A visitor who is on a leaderboard may have a score that it has yet to get. */
function isListed(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith('arcade-elements:player:http'));
  } catch {
    return false;
  }
}

/** A game whose script has run can be played wherever it is, so it needs all that goes with it. */
const cannotWait = (element: HTMLElement): boolean =>
  (!!customElements.get(element.localName) && isGame(element)) ||
  (element.localName === LEADERBOARD && isListed()) ||
  element.autofocus ||
  location.hash.includes(`.${element.localName}.`);

function survey(): void {
  const elements = elementsInPage();
  for (const element of elements) {
    if (!customElements.get(element.localName)) standIn(element);
    nearScreen.observe(element);
  }
  fetchFor(elements.filter(cannotWait));
}

new MutationObserver(survey).observe(document, {
  childList: true,
  subtree: true,
  attributeFilter: ['lang'],
});
addEventListener('hashchange', survey);
// Too late for this printout, since nothing can hold it back, but in time for the next.
addEventListener('beforeprint', () => fetchFor(elementsInPage().filter(isGame)));
for (const tag of TAGS) customElements.whenDefined(tag).then(survey);
survey();
