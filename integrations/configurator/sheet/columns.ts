// Which setting each of a sheet's columns holds.
import { games } from '../../../components/catalogue/games.js';
import { withoutInvisibles } from '../../../components/core/text.js';

/** Those of a sheet with no header. */
export const USUAL_COLUMNS = ['date', 'position', 'goal', 'moves'];

/** Each counts only if no column has the setting's own name. */
const OTHER_WORDS = {
  date: ['day'],
  position: ['board', 'puzzle', 'grid', 'layout', 'map', 'course'],
  goal: ['target'],
  heading: ['title'],
};

/** No heading is longer, and a long cell is not worth tidying. */
const LONGEST = 60;

/** `Goal score (points):` and `goal-score` are alike. */
const plain = (heading: string): string =>
  heading.length > LONGEST
    ? ''
    : withoutInvisibles(heading)
        .normalize('NFKC')
        .toLowerCase()
        .replace(/\(.*\)|[^\p{L}\d]/gu, '');

/** The settings by the words for them, the surest first. */
function vocabulary(): [word: string, name: string][] {
  const settings = games.flatMap((game) => game.settings);
  return [
    ['game', 'game'],
    ...settings.map(({ name }): [string, string] => [plain(name), name]),
    ...Object.entries(OTHER_WORDS).flatMap(([name, words]) =>
      words.map((word): [string, string] => [word, name]),
    ),
    ...settings.map(({ name, label }): [string, string] => [plain(label), name]),
  ];
}

/** The page has fetched its kit games before it loads this. */
const VOCABULARY = vocabulary();

/** The setting that each cell names, or nothing. */
export function namesIn(cells: readonly string[]): string[] {
  const words = cells.map(plain);
  const names = words.map(() => '');
  for (const [word, name] of VOCABULARY) {
    if (!word || names.includes(name)) continue;
    words.forEach((each, column) => each === word && (names[column] ||= name));
  }
  return names;
}
