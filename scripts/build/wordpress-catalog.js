// Describes the games to the WordPress plugin, which has no list of attributes of its own.
import { defaultText, loadGames } from './games.js';

/** In the inserter's order. A game that is not listed goes by its tag. */
const NAMES = {
  'snake-game': { title: 'Snake', short: ['snake'] },
  'game-2048': { title: '2048', short: ['2048'] },
  'threes-1536': { title: 'Threes', short: ['threes', '1536'] },
  'south-park-run': { title: 'South Park Run', short: ['runner', 'run', 'south-park'] },
};

const REPLAY = { default: '', allowed: 'the recording of a game, to show in place of a new one' };

const capitalise = (text) => text[0].toUpperCase() + text.slice(1);

function kindOf(name, { default: usual, words = [], allowed }) {
  if (Array.isArray(usual)) return 'checklist';
  if (allowed.split(/, (?:or )?/).every((each) => words.includes(each))) return 'choice';
  return ['position', 'replay'].includes(name) ? 'lines' : 'text';
}

const controlsFor = (panel, options) =>
  Object.entries(options).map(([name, option]) => ({
    name,
    panel,
    kind: kindOf(name, option),
    label: capitalise(name.replaceAll('-', ' ')),
    help: `${capitalise(option.allowed)}.`,
    words: option.words,
    usual: defaultText(option),
  }));

export async function describeGames() {
  const order = Object.keys(NAMES);
  const rank = ({ tag }) => (order.includes(tag) ? order.indexOf(tag) : order.length);
  const games = (await loadGames()).sort((a, b) => rank(a) - rank(b));
  return games.map(({ tag, options, settings, style }) => ({
    tag,
    title: NAMES[tag]?.title ?? tag,
    names: [...(NAMES[tag]?.short ?? []), tag],
    style,
    controls: [
      ...controlsFor('rules', options),
      ...controlsFor('play', settings),
      ...controlsFor('replay', { replay: REPLAY }),
    ],
  }));
}
