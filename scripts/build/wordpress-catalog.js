// Describes the games to the WordPress plugin, which has no list of attributes of its own.
import { loadGames } from './games.js';
import { createManifest } from './manifest.js';

/** What a shortcode may call each game, in the inserter's order. Any other goes by its tag. */
const NAMES = {
  'snake-game': ['snake'],
  'game-2048': ['2048'],
  'threes-1536': ['threes', '1536'],
  'south-park-run': ['runner', 'run', 'south-park', 'moo-ve-it'],
};

const capitalise = (text) => text[0].toUpperCase() + text.slice(1);

/** A sentence of JSDoc as it reads under a form control. */
const asHelp = (text) =>
  capitalise(
    text
      .replace(/^A switch: /, '')
      .replace(/`([^`]*)`/g, '“$1”')
      .replace(/\s+/g, ' '),
  );

function kindOf(name, { default: usual, words = [], allowed }) {
  if (['position', 'replay'].includes(name)) return 'lines';
  if (Array.isArray(usual)) return 'checklist';
  return allowed.split(/, (?:or )?/).every((each) => words.includes(each)) ? 'choice' : 'text';
}

function describeGame({ tag, title, options, settings, style }, { description, attributes }) {
  const controlsFor = (panel, set) =>
    Object.entries(set).map(([name, option]) => {
      const documented = attributes.find((each) => each.name === name);
      return {
        name,
        panel,
        kind: kindOf(name, option),
        label: capitalise(name.replaceAll('-', ' ')),
        help: asHelp(documented.description),
        words: option.words,
        usual: documented.default ?? '',
      };
    });
  return {
    tag,
    title,
    description: asHelp(description),
    names: [...(NAMES[tag] ?? []), tag],
    style,
    controls: [
      ...controlsFor('rules', options),
      ...controlsFor('play', settings),
      ...controlsFor('replay', { replay: {} }),
    ],
  };
}

export async function describeGames() {
  const order = Object.keys(NAMES);
  const rank = ({ tag }) => (order.includes(tag) ? order.indexOf(tag) : order.length);
  const games = (await loadGames()).sort((a, b) => rank(a) - rank(b));
  const elements = (await createManifest()).modules.map(({ declarations }) => declarations[0]);
  const elementOf = ({ tag }) => elements.find(({ tagName }) => tagName === tag);
  return games.map((game) => describeGame(game, elementOf(game)));
}
