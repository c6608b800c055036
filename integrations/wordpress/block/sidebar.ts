import {
  controlsOf,
  findGame,
  games,
  leaderboard,
  pack,
  type Control,
  type Game,
} from './catalog.js';
import { Colour, Colours } from './colour-fields.js';
import { Daily, Zone } from './daily-fields.js';
import { Checklist, Choice, Line, Lines, ONE_LINE, type FieldProps } from './fields.js';
import { CheckedLine, FirstTab, Server } from './leaderboard-fields.js';
import { panelOf, PANELS, type Panel } from './panels.js';
import { Face, Faces } from './picture-fields.js';
import {
  toStored,
  type BlockAttributes,
  type PackAttributes,
  type SetAttributes,
  type Settings,
} from './stored.js';
import { __, components, h, type Drawn } from './wordpress.js';

interface SidebarProps<Attributes> {
  settings: Settings;
  attributes: Attributes;
  setAttributes: SetAttributes;
}

const FIELDS: Record<Control['kind'], (props: FieldProps) => Drawn> = {
  text: Line,
  lines: Lines,
  choice: Choice,
  checklist: Checklist,
  zone: Zone,
  face: Face,
  faces: Faces,
  names: Lines,
  colours: Colours,
  colour: Colour,
  pixels: Line,
  font: Line,
  server: Server,
  tab: FirstTab,
  checked: CheckedLine,
};

const LENGTH_HELP = {
  width: __('On the page, such as 360px or 100%.', 'arcade-elements'),
  height: __('Such as 300px. Left empty, it follows the width.', 'arcade-elements'),
};

/** Versions of WordPress space their controls differently, so each has a cell of its own. */
function cell(name: string, field: Drawn, closeUp = false): Drawn {
  const style = { marginBottom: closeUp ? 0 : 20 };
  return h('div', { key: name, 'data-setting': name, style }, field);
}

/** Rules do not carry over: a size that suits one game is unusable in another. */
function carriedTo(game: Game, settings: Settings): Settings {
  const carries = ([name]: string[]): boolean =>
    controlsOf(game).some((control) => control.name === name && !control.isRule);
  return Object.fromEntries(Object.entries(settings).filter(carries));
}

function lengthCell(
  name: keyof typeof LENGTH_HELP,
  value: string,
  setAttributes: SetAttributes,
): Drawn {
  const control: Control = { name, kind: 'text', help: LENGTH_HELP[name], usual: '' };
  const onChange = (typed: string): void => setAttributes({ [name]: typed.replace(/\s/g, '') });
  return cell(name, h(Line, { control, value, onChange }));
}

/** What a field needs to show and change one setting. */
function bind(
  name: string,
  { settings, setAttributes }: SidebarProps<PackAttributes>,
): Omit<FieldProps, 'control'> {
  return {
    value: settings[name] ?? '',
    onChange: (value) => setAttributes({ settings: toStored({ ...settings, [name]: value }) }),
  };
}

function settingCells(controls: Control[], props: SidebarProps<PackAttributes>): Drawn[] {
  return controls.map((control, index) => {
    const { name, kind } = control;
    const field = h(FIELDS[kind], { control, ...bind(name, props) });
    return cell(name, field, kind === 'colour' && controls[index + 1]?.kind === 'colour');
  });
}

const panel = (title: string, initialOpen: boolean, cells: Drawn[]): Drawn =>
  cells.length > 0 && h(components.PanelBody, { key: title, title, initialOpen }, cells);

/** The block's sidebar: a control for each attribute and look of the chosen game. */
export function Sidebar(props: SidebarProps<BlockAttributes> & { game: Game }): Drawn {
  const { game, settings, attributes, setAttributes } = props;
  const gameField = h(components.SelectControl, {
    ...ONE_LINE,
    label: __('Game', 'arcade-elements'),
    options: games.map(({ tag, title }) => ({ value: tag, label: title })),
    value: game.tag,
    onChange: (tag: string) =>
      setAttributes({ game: tag, settings: toStored(carriedTo(findGame(tag), settings)) }),
  });

  const blockCells: Partial<Record<Panel, Drawn[]>> = {
    rules: [cell('game', gameField)],
    daily: [cell('daily', h(Daily, bind('seed', props)))],
    layout: (['width', 'height'] as const).map((name) =>
      lengthCell(name, attributes[name], setAttributes),
    ),
  };

  return (Object.keys(PANELS) as Panel[]).map((name) => {
    const controls = controlsOf(game).filter((control) => panelOf(control) === name);
    const cells = [...(blockCells[name] ?? []), ...settingCells(controls, props)];
    return panel(PANELS[name], name === 'rules', cells);
  });
}

export function LevelsSidebar(props: SidebarProps<PackAttributes>): Drawn {
  const width = lengthCell('width', props.attributes.width, props.setAttributes);
  return [
    panel(__('Levels', 'arcade-elements'), true, [...settingCells(pack.controls, props), width]),
    panel(PANELS.leaderboard, false, settingCells(leaderboard.controls, props)),
    panel(PANELS.colours, false, settingCells(pack.looks, props)),
  ];
}
