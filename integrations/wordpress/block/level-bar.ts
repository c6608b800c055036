// The row of a pack in the editor: a button for each level, and one that adds a level.
import { findGame, GAME_BLOCK, games } from './catalog.js';
import { EDITOR_BOX, WRAPPING_ROW } from './fields.js';
import type { BlockAttributes } from './stored.js';
import { __, blocks, components, data, h, sprintf, type Block, type Drawn } from './wordpress.js';

interface LevelBarProps {
  /** The pack's. */
  clientId: string;
  levels: Block<BlockAttributes>[];
  shown?: Block<BlockAttributes>;
}

const BOX = { ...EDITOR_BOX, marginBottom: 8 };

const button = (props: object, text: string): Drawn =>
  h(components.Button, { variant: 'secondary', __next40pxDefaultSize: true, ...props }, text);

export function LevelBar({ clientId, levels, shown }: LevelBarProps): Drawn {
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

  function levelButton(level: Block<BlockAttributes>, index: number): Drawn {
    const title = findGame(level.attributes.game)?.title ?? level.attributes.game;
    const props = {
      key: level.clientId,
      label: sprintf(__('Level %1$d: %2$s', 'arcade-elements'), index + 1, title),
      isPressed: level === shown,
      variant: undefined,
      onClick: () => selectBlock(level.clientId),
    };
    return button(props, `${index + 1}`);
  }

  const place = levels.indexOf(shown) + 1;
  return bar(
    sprintf(__('Level %1$d of %2$d', 'arcade-elements'), place, levels.length),
    __(
      'A new level starts as a copy of this one. Its toolbar moves or removes it.',
      'arcade-elements',
    ),
    levels.map(levelButton),
    button({ onClick: () => add(shown.attributes) }, __('Add a level', 'arcade-elements')),
  );
}
