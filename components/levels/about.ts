import { describeLooks } from '../catalogue/describe.js';
import type { Described } from '../catalogue/entry.js';
import { describeSettings } from '../catalogue/settings.js';
import { freeText } from '../core/option-kinds.js';
import { SWITCHES } from './switches.js';
import { text } from './text.js';

/** `done` is a slot of the element. An address, a shortcode and a form have it as text. */
const options = {
  unlocked: SWITCHES.unlocked,
  done: freeText(''),
  save: SWITCHES.save,
  'save-key': freeText(''),
};

export const about: Described = {
  tag: 'arcade-levels',
  title: 'A pack of levels',
  settings: describeSettings(options, {
    unlocked: {
      label: 'Open every level from the start',
      help: 'Otherwise a visitor has to win a level to open the next.',
    },
    done: {
      label: 'Message once every level is won',
      help: 'What a visitor who finishes is shown, such as a coupon code.',
      kind: 'lines',
      placeholder: text['levels.done'],
    },
    save: {
      label: 'Save progress',
      help: 'Keeps the levels that were won in the visitor’s browser.',
    },
    'save-key': {
      label: 'Name of the save',
      help: 'Use one name on several pages, and a visitor’s progress carries on across them.',
      note: 'It takes the place of the page’s path with the element’s `id`, or else its place.',
    },
  }),
  // It hands them down to its games.
  looks: describeLooks({}, []),
};
