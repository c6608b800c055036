// The row of a pack in the editor: a button for each level, and one that adds a level.
import { dateOf, dayNumber } from '../../../components/cabinet/calendar.js';
import { readDates } from '../dates/reading.js';
import { findGame, GAME_BLOCK, games } from './catalog.js';
import { FULL_DATE, inWords } from './date-fields.js';
import { EDITOR_BOX, WRAPPING_ROW } from './fields.js';
import type { BlockAttributes, Settings } from './stored.js';
import { __, blocks, components, data, h, sprintf, type Block, type Drawn } from './wordpress.js';

interface LevelBarProps {
  /** The pack's. */
  clientId: string;
  levels: Block<BlockAttributes>[];
  /** Each level's settings. */
  ofLevels: Settings[];
  shown?: Block<BlockAttributes>;
}

const BOX = { ...EDITOR_BOX, marginBottom: 8 };

/** A year of days scrolls. The padding is for a button's focus ring. */
const LIST = { ...WRAPPING_ROW, maxHeight: 150, overflowY: 'auto', padding: 2, margin: -2 };

/* translators: a day and a month, in the letters of https://www.php.net/date */
const SHORT_DATE = __('M j', 'arcade-elements');

const button = (props: object, text: string): Drawn =>
  h(components.Button, { variant: 'secondary', __next40pxDefaultSize: true, ...props }, text);

export function LevelBar({ clientId, levels, ofLevels, shown }: LevelBarProps): Drawn {
  const { insertBlock, selectBlock } = data.useDispatch('core/block-editor');
  const add = (attributes: object): void =>
    insertBlock(blocks.createBlock(GAME_BLOCK, attributes), levels.length, clientId);
  const bar = (title: string, hint: string, ...buttons: Drawn[]): Drawn =>
    h(
      'div',
      { style: BOX },
      h('strong', null, title),
      h('div', { style: WRAPPING_ROW }, ...buttons),
      hint,
    );

  if (!shown) {
    return bar(
      __('Choose the first level’s game', 'arcade-elements'),
      __('Visitors see one level at a time, and a win opens the next.', 'arcade-elements'),
      games.map(({ tag, title }) => button({ key: tag, onClick: () => add({ game: tag }) }, title)),
    );
  }

  const days = ofLevels.map((settings) => readDates(settings).date);

  function levelButton(level: Block<BlockAttributes>, index: number): Drawn {
    const day = days[index];
    const title = findGame(level.attributes.game)?.title ?? level.attributes.game;
    const props = {
      key: level.clientId,
      label: sprintf(
        __('Level %1$d: %2$s', 'arcade-elements'),
        index + 1,
        day ? `${title}, ${inWords(FULL_DATE, day)}` : title,
      ),
      isPressed: level === shown,
      variant: undefined,
      onClick: () => selectBlock(level.clientId),
    };
    return button(props, day ? inWords(SHORT_DATE, day) : `${index + 1}`);
  }

  const place = levels.indexOf(shown) + 1;
  const isDated = !!days[place - 1];

  function copyOf({ attributes }: Block<BlockAttributes>): BlockAttributes {
    if (!isDated) return attributes;
    const date = dateOf(Math.max(...days.filter(Boolean).map(dayNumber)) + 1);
    return { ...attributes, settings: { ...attributes.settings, date } };
  }

  const listed = levels.map(levelButton);
  return bar(
    sprintf(__('Level %1$d of %2$d', 'arcade-elements'), place, levels.length),
    isDated
      ? __(
          'A new level starts as a copy of this one, on the day after the last.',
          'arcade-elements',
        )
      : __(
          'A new level starts as a copy of this one. Its toolbar moves or removes it.',
          'arcade-elements',
        ),
    days.some(Boolean) ? h('div', { style: LIST }, listed) : listed,
    button({ onClick: () => add(copyOf(shown)) }, __('Add a level', 'arcade-elements')),
  );
}
