import { companions } from '../project.js';

const code = (text) => (text ? `\`${text}\`` : '');
const cell = (text = '') => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');

function signature({ kind, name, type, parameters = [], return: result }) {
  if (kind !== 'method') return type ? `${name}: ${type.text}` : name;
  const parameter = (each) =>
    each.default ? `${each.name} = ${each.default}` : each.name + (each.optional ? '?' : '');
  const returned = result?.type.text ?? 'void';
  return `${name}(${parameters.map(parameter).join(', ')})${returned === 'void' ? '' : `: ${returned}`}`;
}

/** For each list of the manifest, its table's headings and the cells of a row. */
const TABLES = {
  attributes: [
    ['Attribute', 'Default', 'Meaning', 'Allowed'],
    (each) => [
      code(each.name) + (each.isRule ? ' (rule)' : ''),
      each.default,
      each.description,
      each.allowed.replace(/[*<>]/g, '\\$&'),
    ],
  ],
  members: [['Member', 'Meaning'], (each) => [code(signature(each)), each.description]],
  events: [
    ['Event', 'Detail', 'When'],
    (each) => [code(each.name), code(/<(.*)>/.exec(each.type.text)?.[1]), each.description],
  ],
  slots: [['Slot', 'Where it shows'], (each) => [code(each.name), each.description]],
  cssParts: [['Part', 'What it is'], (each) => [code(each.name), each.description]],
  cssProperties: [
    ['Custom property', 'Default', 'What it sets'],
    (each) => [code(each.name), code(each.default), each.description],
  ],
};

/** Without what is allowed, so that an attribute of which one game allows more is still told once. */
const keyOf = (list, row) => (list === 'attributes' ? row.split(' | ').slice(0, -1).join() : row);

const has = (rows, list, row) => rows.some((each) => keyOf(list, each) === keyOf(list, row));

const line = (cells) => `| ${cells.map(cell).join(' | ')} |`;

function rowsOf(element, list) {
  // An attribute's property is told once, with the attribute.
  const features = element[list].filter((each) => !each.attribute);
  return features.map((each) => line(TABLES[list][1](each)));
}

function table(list, rows) {
  const [headings] = TABLES[list];
  return rows.length ? [line(headings), line(headings.map(() => '---')), ...rows].join('\n') : '';
}

/** Markdown by name: a table of what all games share for each list, `games` for the rest, and each companion's. */
export function apiTables({ modules }) {
  const elements = modules.map(({ declarations }) => declarations[0]);
  const others = elements.splice(-companions.length);
  const lists = Object.keys(TABLES);
  const shared = (list) =>
    rowsOf(elements.at(-1), list).filter((row) =>
      elements.every((element) => has(rowsOf(element, list), list, row)),
    );
  const own = (element, list) =>
    rowsOf(element, list).filter((row) => !has(shared(list), list, row));
  const section = (element) => [
    `### \`<${element.tagName}>\``,
    element.description,
    ...lists.map((list) => table(list, own(element, list))),
  ];
  const whole = (element) => lists.map((list) => table(list, rowsOf(element, list))).join('\n\n');
  return {
    ...Object.fromEntries(lists.map((list) => [list, table(list, shared(list))])),
    ...Object.fromEntries(companions.map((name, index) => [name, whole(others[index])])),
    games: elements.flatMap(section).join('\n\n'),
  };
}
