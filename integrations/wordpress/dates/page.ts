// What a published page or its preview runs for editors alone, if a game on it has dates.
import { __ } from './i18n.js';
import { DATE_NAMES, dateMistakes, hasDates, packDateMistakes, type Given } from './reading.js';
import { opened, trialNote } from './trial.js';

/** Set by includes/dates.php. */
declare const arcadeElementsTrial: boolean;

const GAME = '.wp-block-arcade-elements-game > :first-child';

const givenTo = ({ attributes }: Element): Given =>
  Object.fromEntries([...attributes].map(({ name, value }) => [name, value]));

const tagged = (tag: string, textContent: string): HTMLElement =>
  Object.assign(document.createElement(tag), { textContent });

/** As includes/notes.php draws one. */
function note(message: string): HTMLElement {
  const line = Object.assign(document.createElement('p'), { className: 'arcade-elements-note' });
  const lead = tagged('strong', __('Only editors see this:', 'arcade-elements'));
  line.append(lead, ' ', tagged('code', message));
  return line;
}

function open(game: Element): void {
  const given = givenTo(game);
  const { seed } = opened(given);
  for (const name of DATE_NAMES) game.removeAttribute(name);
  if (seed) game.setAttribute('seed', seed);
  // With no dates, its levels would each wait for a win.
  if (given.date) game.closest('arcade-levels')?.setAttribute('unlocked', '');
  game.parentElement!.append(note(trialNote(given, given.timezone)));
}

for (const pack of document.querySelectorAll('.wp-block-arcade-elements-levels')) {
  pack.after(...packDateMistakes([...pack.querySelectorAll(GAME)].map(givenTo)).map(note));
}

for (const game of document.querySelectorAll(GAME)) {
  const given = givenTo(game);
  if (!hasDates(given)) continue;
  if (!game.closest('arcade-levels')) game.parentElement!.after(...dateMistakes(given).map(note));
  if (arcadeElementsTrial) open(game);
}
