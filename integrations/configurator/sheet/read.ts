// Reads a spreadsheet's rows as levels. Each value is read as its game reads the attribute.
import { configure } from '../../../components/cabinet/attributes.js';
import { attributeOptions } from '../../../components/catalogue/describe.js';
import { MOST_DAYS } from '../../../components/catalogue/design.js';
import { gameNamed, games, type Game } from '../../../components/catalogue/games.js';
import { asTyped } from '../../../components/catalogue/settings.js';
import { readOptions } from '../../../components/core/options.js';
import { clip, fail, tidy } from '../../../components/core/text.js';
import type { Texts } from '../draft.js';
import { dayInWords, repeatedDates } from '../timetable.js';
import { isFilled, readCells, type Row, type Table } from './cells.js';

export interface SheetRow {
  number: number;
  /** With a `game`. An empty cell is an empty text. */
  texts: Texts;
}

export interface Sheet {
  rows: SheetRow[];
  /** What its columns say of the whole pack. */
  shared: Texts;
  leftOut: string[];
  /** With any of these, the rest is not to be used. */
  faults: string[];
}

function gameOf(cell: string): Game {
  const word = tidy(cell).toLowerCase();
  const allowed = games.map(({ title }) => title).join(', ');
  return (
    gameNamed(word) ??
    games.find(({ title }) => title.toLowerCase() === word) ??
    fail(`There is no game "${clip(word)}". Allowed: ${allowed}.`)
  );
}

/** Throws the first thing that is wrong with the row. */
function readRow({ cells }: Row, { names, header }: Table, usual: Game): Texts {
  if (cells.slice(header?.cells.length ?? names.length).some(isFilled)) {
    const remedy = header ? '' : ' Name further columns in a header row.';
    fail(`It has more cells than columns. Put a cell that holds commas in quotes.${remedy}`);
  }
  const pairs = names.flatMap((name, at) => (name ? [[name, cells[at] ?? '']] : []));
  const { game: named, ...given }: Record<string, string> = Object.fromEntries(pairs);
  const game = isFilled(named) ? gameOf(named) : usual;
  const options = attributeOptions(game.rules);
  for (const [name, cell] of Object.entries(given)) {
    if (cell.includes('\ufffd'))
      fail(`Its ${name} has lost a letter. Save the sheet as CSV UTF-8.`);
    if (isFilled(cell) && !options[name])
      fail(`${game.title} has no ${name}. Leave that cell empty.`);
    if (!isFilled(cell)) delete given[name];
  }
  // The seed that `attempts` needs may yet come from a date.
  const [problem] = configure(game.rules, { seed: 'daily', ...given }).problems;
  if (problem) fail(problem.message.replace(/^position=/, 'board='));
  const read = readOptions<Record<string, unknown>>(options, given, []);
  const written = (name: string): string =>
    !given[name] ? '' : typeof read[name] === 'object' ? given[name].trim() : asTyped(read[name]);
  return { ...Object.fromEntries(pairs.map(([name]) => [name, written(name)])), game: game.tag };
}

function leftOutOf({ names, header, above, rows }: Table): string[] {
  const unread = (header?.cells ?? names).flatMap((heading, at) => {
    if (names[at] || !rows.some(({ cells }) => isFilled(cells[at]))) return [];
    return isFilled(heading) ? `the column "${clip(heading.trim())}"` : `column ${at + 1}`;
  });
  return [...above.map(({ number }) => `row ${number}`), ...unread];
}

/** Takes the settings that a pack has only once, and names a row that differs in one. */
function sharedIn(rows: SheetRow[], faults: string[]): Texts {
  const settings = games.flatMap((game) => game.settings);
  const isShared = (name: string): boolean =>
    name !== 'game' && settings.every((each) => each.name !== name || each.ofPack);
  const pairs = Object.keys(rows[0]?.texts ?? {})
    .filter(isShared)
    .flatMap((name) => {
      const [first, ...rest] = rows.filter(({ texts }) => texts[name]);
      const odd = rest.find(({ texts }) => texts[name] !== first.texts[name]);
      if (odd) {
        faults.push(
          `Rows ${first.number} and ${odd.number} differ in ${name}. A pack has only one.`,
        );
      }
      return first ? [[name, first.texts[name]]] : [];
    });
  return Object.fromEntries(pairs);
}

function readTable(table: Table, usual: Game): Sheet {
  const { names, header, rows: given } = table;
  const twice = names.find((name, at) => name && names.indexOf(name) < at);
  if (twice) fail(`Row ${header!.number}: Two columns are named ${twice}.`);
  if (!given[0]) fail('There are no rows of puzzles in this.');
  if (given.length > MOST_DAYS) fail(`It has ${given.length} rows. Allowed: up to ${MOST_DAYS}.`);
  const faults: string[] = [];
  const rows = given.flatMap((row) => {
    try {
      const texts = readRow(row, table, usual);
      const isEmpty = !names.some((name, at) => name && isFilled(row.cells[at]));
      return isEmpty ? [] : { number: row.number, texts };
    } catch (error) {
      faults.push(`Row ${row.number}: ${(error as Error).message}`);
      return [];
    }
  });
  if (!rows[0] && !faults[0]) fail('There are no rows of puzzles in this.');
  for (const [date, places] of repeatedDates(rows.map(({ texts }) => texts.date))) {
    const [first, second] = places.map((place) => rows[place].number);
    faults.push(
      `Rows ${first} and ${second} are both on ${dayInWords(date)}. Give each its own day.`,
    );
  }
  return { rows, shared: sharedIn(rows, faults), leftOut: leftOutOf(table), faults };
}

/** A row that names no game is of the `usual` one. It never throws. */
export function readSheet(text: string, usual: Game): Sheet {
  try {
    return readTable(readCells(text), usual);
  } catch (error) {
    return { rows: [], shared: {}, leftOut: [], faults: [(error as Error).message] };
  }
}
