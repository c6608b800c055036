// Describes the games to the WordPress plugin, which has no list of attributes of its own.
import { tsImport } from 'tsx/esm/api';
import { loadGames } from './games.js';
import { createManifest } from './manifest.js';

/** What a shortcode may call each game, in the inserter's order. Any other goes by its tag. */
const NAMES = {
  'snake-game': ['snake'],
  'game-2048': ['2048'],
  'threes-1536': ['threes', '1536'],
  'south-park-run': ['runner', 'run', 'south-park', 'moo-ve-it'],
};

const load = (path) => tsImport(`../../${path}`, import.meta.url);

const capitalise = (text) => text[0].toUpperCase() + text.slice(1);

/** A sentence of JSDoc as it reads under a form control. */
const asHelp = (text) =>
  capitalise(
    text
      .replace(/^A switch[:.] /, '')
      .replace(/`([^`]*)`/g, '“$1”')
      .replace(/\s+/g, ' '),
  );

function kindOf(name, { default: usual, words = [], allowed, form }) {
  if (form) return form;
  if (name === 'timezone') return 'zone';
  if (['position', 'replay', 'win-text'].includes(name)) return 'lines';
  if (Array.isArray(usual)) return 'checklist';
  return allowed.split(/, (?:or )?/).every((each) => words.includes(each)) ? 'choice' : 'text';
}

/** Which of the readers in includes/look.php a look takes, told by what it accepts. */
function lookKindOf(name, { read }) {
  const samples = { font: 'Georgia, serif', colour: '#123456', pixels: '1px' };
  const accepts = (kind) => read(samples[kind].toLowerCase(), samples[kind]) === samples[kind];
  const kind = Object.keys(samples).find(accepts);
  if (!kind) throw new Error(`The WordPress plugin has no reader for the look "${name}".`);
  return kind;
}

function describeControl(name, documented, more) {
  const { description, default: usual = '' } = documented;
  return { name, help: asHelp(description), usual, ...more };
}

const find = (list, name) => list.find((each) => each.name === name);

/** Gives a function that adds to a game's boxes their style with the row for a goal or a limit. */
async function loadStripBoxes() {
  const { reservingStyle } = await load('demo/reserving-style.ts');
  const { STRIP_HEIGHT } = await load('demo/strip.ts');
  return ({ tag, boxes }) =>
    boxes.map((box) => ({
      ...box,
      styleWithStrip: reservingStyle(tag, box.without, undefined, STRIP_HEIGHT),
    }));
}

function describeGame(game, { description, attributes, cssProperties }, boxes) {
  const { tag, title, options, settings, looks } = game;
  const controlsFor = (set, isRule) =>
    Object.entries(set).map(([name, option]) =>
      describeControl(name, find(attributes, name), {
        kind: kindOf(name, option),
        words: option.words ?? [],
        isRule,
      }),
    );
  return {
    tag,
    title,
    description: asHelp(description),
    names: [...(NAMES[tag] ?? []), tag],
    boxes,
    width: /;width:(\w+)/.exec(boxes[0].style)[1],
    sides: options.size?.allowed.includes('COLSxROWS') ? options.size.range : null,
    controls: [
      ...controlsFor(options, true),
      ...controlsFor(settings, false),
      // A recording is of one game, as a rule is.
      ...controlsFor({ replay: {} }, true),
    ],
    looks: Object.entries(looks).map(([name, option]) => {
      const { property, allowed } = option;
      const kind = lookKindOf(name, option);
      const range = kind === 'pixels' ? allowed.match(/\d+/g).map(Number) : undefined;
      return describeControl(name, find(cssProperties, property), {
        kind,
        property,
        allowed,
        range,
      });
    }),
  };
}

/** The pack has the looks that all games share, and hands them down. */
function describePack({ tagName, attributes }, games) {
  const toggle = (name) =>
    describeControl(name, find(attributes, name), { kind: 'choice', words: ['on', 'off'] });
  const text = (name, kind, help) => ({ name, kind, help, usual: '' });
  return {
    tag: tagName,
    title: 'A pack of levels',
    controls: [
      toggle('unlocked'),
      text('done', 'lines', 'Shown once every level has been won, such as a coupon code.'),
      toggle('save'),
      text('save-key', 'text', 'Names the progress. Left empty, it belongs to this post.'),
    ],
    looks: games[0].looks.filter(({ name }) => games.every(({ looks }) => find(looks, name))),
  };
}

const LABEL = String.raw`[\p{L}\p{N}_-]+`;
const PORT = String.raw`:\d{1,5}`;
const HOSTS = [
  String.raw`(?:https?:)?//(?:${LABEL}(?:\.${LABEL})*|\[[\da-f:]+\])(?:${PORT})?`,
  // The forms to which the element adds a scheme.
  String.raw`(?:[a-z\d][a-z\d_-]*\.)+[a-z]{2,}(?:${PORT})?`,
  String.raw`(?:localhost|\d{1,3}(?:\.\d{1,3}){3})${PORT}`,
];

/**
 * For both PHP and the editor. The element takes any word for a path from the page, but a post is
 * shown at many addresses. A page on https cannot reach an `insecure` server.
 */
const ADDRESS_PATTERNS = {
  address: String.raw`^(?:${HOSTS.join('|')}|/[^\s/<>"]+)(?:[/?#][^\s<>"]*)?$`,
  insecure: String.raw`^(?:http://|(?=[\d.]+:\d))(?!(?:localhost|127\.[\d.]+|\[::1\])(?:[:/]|$))`,
};

async function describeLeaderboard() {
  const { OPTIONS } = await load('components/leaderboard/settings.ts');
  const { LONGEST_BOARD } = await load('components/leaderboard/protocol.ts');
  const control = (attribute, kind, help, more) => {
    const { allowed, words, range, default: usual } = OPTIONS[attribute];
    const limits = { allowed, words, range, ...more };
    return {
      name: `leaderboard-${attribute}`,
      attribute,
      kind,
      help,
      usual: `${usual}`,
      ...limits,
    };
  };
  return {
    tag: 'arcade-leaderboard',
    height: 560,
    gap: 16,
    patterns: ADDRESS_PATTERNS,
    controls: [
      {
        name: 'leaderboard',
        attribute: 'src',
        kind: 'server',
        help: 'Such as https://scores.example.com. Left empty, there is no leaderboard.',
        allowed:
          'an address such as https://scores.example.com, or a path on this site such as /scores. A site on https needs a server on https',
        usual: '',
      },
      control('board', 'checked', 'Keeps two lists of the same rules apart.', {
        longest: LONGEST_BOARD,
      }),
      control('period', 'tab', 'Automatic opens a daily game on today, and others on all time.'),
      control('limit', 'checked', 'More than ten scroll inside the box.'),
    ],
  };
}

export async function describeElements() {
  const order = Object.keys(NAMES);
  const rank = ({ tag }) => (order.includes(tag) ? order.indexOf(tag) : order.length);
  const games = (await loadGames()).sort((a, b) => rank(a) - rank(b));
  const elements = (await createManifest()).modules.map(({ declarations }) => declarations[0]);
  const elementOf = ({ tag }) => elements.find(({ tagName }) => tagName === tag);
  const boxesOf = await loadStripBoxes();
  const described = games.map((game) => describeGame(game, elementOf(game), boxesOf(game)));
  return {
    games: described,
    pack: describePack(elementOf({ tag: 'arcade-levels' }), described),
    leaderboard: await describeLeaderboard(),
  };
}
