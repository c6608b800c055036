// Ready-made looks. Each is only attributes and custom properties, as an author would write them.
import { backdrops } from './backdrops.js';
import type { Texts } from './draft.js';

export interface ReadyLook {
  name: string;
  game: string;
  texts: Texts;
}

const frame = (
  theme: string,
  background: string,
  text: string,
  accent: string,
  board: string,
): Texts => ({
  theme,
  background,
  text,
  accent,
  board,
});

export const looks: readonly ReadyLook[] = [
  {
    name: 'Pocket LCD',
    game: 'snake-game',
    texts: {
      ...frame('light', '#c9d4a4', '#232e19', '#232e19', '#b3c28a'),
      'accent-text': '#c9d4a4',
      heading: 'SNAKE',
      snake: '#232e19',
      'snake-2': '#46562f',
      'food-color': '#232e19',
      obstacle: '#51623a',
      font: 'monospace',
      radius: '6',
    },
  },
  {
    name: 'Neon',
    game: 'snake-game',
    texts: {
      ...frame('dark', '#0c0722', '#f3eaff', '#ff5fdc', '#170d3d'),
      heading: 'Live Wire',
      snake: '#27f5c8',
      'snake-2': '#ffe14d',
      food: '⚡',
      obstacle: '#ff5fdc',
    },
  },
  {
    name: 'Deep sea',
    game: 'snake-game',
    texts: {
      ...frame('dark', '#07263b', '#e2f5ff', '#ffc34d', '#0b4468'),
      heading: 'Hungry Eel',
      snake: '#ffc34d',
      'snake-2': '#8df0c4',
      food: '🐠',
      obstacle: '#ff8c82',
      radius: '28',
    },
  },
  {
    name: 'Bakery',
    game: 'game-2048',
    texts: {
      ...frame('light', '#fff6ec', '#4d2a1a', '#b23f5c', '#dcb48e'),
      heading: 'The Bakery',
      tiles: '🌾, 🥚, 🧈, 🍞, 🥖, 🥨, 🥐, 🍪, 🍩, 🧁, 🎂',
      'tile-names':
        'Wheat, Egg, Butter, Loaf, Baguette, Pretzel, Croissant, Cookie, Doughnut, Cupcake, Cake',
      'tile-colors': '#fffdf7, #ffe3b8, #cfe8f0, #ffd0d4, #f29ab0, #b23f5c',
      font: 'Georgia, serif',
      radius: '24',
    },
  },
  {
    name: 'Night sky',
    game: 'game-2048',
    texts: {
      ...frame('dark', '#0d1029', '#ebeeff', '#ffd76a', '#161a3f'),
      heading: 'Stardust',
      tiles: '✨, ☄️, 🌙, 🌍, 🪐, ⭐, ☀️, 🌀, 🌌, 🛰️, 🚀',
      'tile-names':
        'Dust, Comet, Moon, Earth, Saturn, Star, Sun, Spiral, Galaxy, Satellite, Rocket',
      'tile-colors': '#2f377d, #5138a8, #a03a9c, #e8667c, #ffd76a',
    },
  },
  {
    name: 'Newsprint',
    game: 'game-2048',
    texts: {
      ...frame('light', '#f7f4ec', '#161513', '#161513', '#d8d3c5'),
      heading: 'The Daily 2048',
      'tile-colors':
        '#ffffff, #eeeadf, #b9b4a6, #8f8b80, #5c5a53, #38372f, #161513, #5e1a14, #86201a, #a8261d, #c92c20',
      font: 'Georgia, serif',
      radius: '0',
    },
  },
  {
    name: 'Garden',
    game: 'threes-1536',
    texts: {
      ...frame('light', '#f6faee', '#24391b', '#356b22', '#bcd9a0'),
      heading: 'Grow',
      tiles: '🌰, 💧, 🌱, 🍀, 🌷, 🌻, 🍓, 🍇, 🍉, 🌴, 🌳, 🏡',
      'tile-names':
        'Seed, Water, Sprout, Clover, Tulip, Sunflower, Strawberry, Grapes, Melon, Palm, Oak, Home',
      'tile-colors':
        '#f3d9b5, #cfeaff, #ffffff, #f4ffe3, #ffe6ee, #fff3bf, #ffd9d2, #e7dbff, #d5f5dc, #ffe2ad, #bfe8c4, #ffd45e',
    },
  },
  {
    name: 'Safari',
    game: 'threes-1536',
    texts: {
      ...frame('dark', '#2e1c10', '#ffefd9', '#ffb347', '#4d3019'),
      heading: 'Hatch',
      tiles: '🥚, ☀️, 🐣, 🐸, 🐢, 🐒, 🦩, 🦓, 🦒, 🦁, 🦏, 🐘',
      'tile-names':
        'Egg, Sun, Chick, Frog, Tortoise, Monkey, Flamingo, Zebra, Giraffe, Lion, Rhino, Elephant',
      'tile-colors':
        '#3f8f86, #b8472c, #fff4de, #ffe9bd, #ffdf9e, #ffd280, #ffe3e0, #ffc163, #d9edb5, #bfe3e0, #ffae52, #ff9440',
    },
  },
  // A pack's level keeps its rules, so each cast fills every part, and its crowd is fit to throw.
  {
    name: 'Beach',
    game: 'south-park-run',
    texts: {
      ...frame('light', '#fff8e8', '#12405c', '#c93d35', '#f0cf8e'),
      heading: 'Beach Dash',
      throwing: 'off',
      collect: '30',
      hero: '🐕',
      friend: 'Shelly',
      'friend-face': '🐢',
      herd: '🦀, 🦞',
      'herd-name': 'crabs',
      hazards: '🌊',
      'hazard-name': 'waves',
      treats: '🍉, 🍓, 🍧',
      'treat-name': 'snacks',
      crowd: '⛱️',
      backdrop: backdrops.beach,
      sky: '#4fc0f0',
      road: '#f0cf8e',
    },
  },
  {
    name: 'Moon base',
    game: 'south-park-run',
    texts: {
      ...frame('dark', '#120d33', '#eeeaff', '#ffd76a', '#5b5790'),
      heading: 'Moon Run',
      collect: '20',
      hero: '👩‍🚀',
      friend: 'Zib',
      'friend-face': '👽',
      herd: '🛸',
      'herd-name': 'saucers',
      hazards: '🕳️',
      'hazard-name': 'craters',
      treats: '⭐',
      'treat-name': 'stars',
      crowd: '🔋, 📡, 🔭',
      backdrop: backdrops.space,
      sky: '#0c0733',
      road: '#5b5790',
    },
  },
  {
    name: 'Jungle',
    game: 'south-park-run',
    texts: {
      ...frame('light', '#f3fbe9', '#1b3d24', '#17703f', '#8fc65a'),
      heading: 'Go Bananas',
      difficulty: 'easy',
      throwing: 'off',
      rescue: 'off',
      collect: '30',
      hero: '🐒',
      friend: 'Pip',
      'friend-face': '🐥',
      herd: '🐘, 🦏, 🐅',
      'herd-name': 'big animals',
      hazards: '🕳️',
      'hazard-name': 'holes',
      treats: '🍌',
      'treat-name': 'bananas',
      crowd: '🌺, 🌻',
      backdrop: backdrops.jungle,
      sky: '#a5e8dc',
      road: '#8fc65a',
      radius: '28',
    },
  },
];

/** Every field that any look sets, emptied, so that one look leaves nothing in the next. */
export const noLook: Texts = Object.fromEntries(
  looks.flatMap(({ texts }) => Object.keys(texts).map((name) => [name, ''])),
);
