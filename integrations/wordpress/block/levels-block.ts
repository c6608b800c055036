// A pack of levels, whose inner blocks are games. It shows one at a time, as the page will.
import type { Problem } from '../../../components/core/options.js';
import { propertiesOf, readLook } from '../../../components/catalogue/look.js';
import { hasDates, packDateMistakes } from '../dates/reading.js';
import { GAME_BLOCK, pack, timezone } from './catalog.js';
import { editingOf } from './editing.js';
import { packLayout } from './layout.js';
import { readLeaderboard } from './leaderboard-settings.js';
import { leaderboardStandIn } from './leaderboard-stand-in.js';
import { LevelBar } from './level-bar.js';
import { LevelsSidebar } from './levels-sidebar.js';
import { readPrize } from './prize-settings.js';
import { prizeStandIn } from './prize-stand-in.js';
import { OutOfCodes } from './prize-warnings.js';
import { FromPack, PackHasLeaderboard, ShownLevel } from './shown-level.js';
import { PACK_STARTS } from './starting-points.js';
import { fromStored, type BlockAttributes, type PackAttributes, type Settings } from './stored.js';
import { warnings } from './warning.js';
import { blockEditor, blocks, data, element, h, type Drawn } from './wordpress.js';

interface EditProps {
  clientId: string;
  attributes: PackAttributes;
  setAttributes(changes: Partial<PackAttributes>): void;
}

function Edit({ clientId, attributes, setAttributes }: EditProps): Drawn {
  const { levels, selected } = data.useSelect(
    (select) => {
      const { getBlocks, getSelectedBlockClientId } = select('core/block-editor');
      return { levels: getBlocks<BlockAttributes>(clientId), selected: getSelectedBlockClientId() };
    },
    [clientId],
  );
  // A level stays in view when the selection leaves the pack.
  const last = element.useRef<string | undefined>();
  const find = (id?: string | null): (typeof levels)[0] | undefined =>
    levels.find((level) => level.clientId === id);
  const shown = find(selected) ?? find(last.current) ?? levels.at(0);
  last.current = shown?.clientId;

  const settings = fromStored(attributes.settings);
  const ofLevels = levels.map((level) => fromStored(level.attributes.settings));
  const implied: Settings = ofLevels.some(hasDates) ? { timezone } : {};
  // A new one would draw every level again at each key press.
  const handedDown = element.useMemo(
    () =>
      Object.fromEntries(
        Object.entries(settings).filter(([name]) => pack.forLevels.includes(name)),
      ),
    [attributes.settings],
  );
  const problems: Problem[] = [];
  const look = readLook(pack, settings, problems);
  const { wrapper, box } = packLayout(attributes, levels.at(0)?.attributes, problems);
  const style = {
    ...box,
    ...Object.fromEntries(propertiesOf(pack, look)),
  };
  const { server, shows } = readLeaderboard(settings, problems);
  const prize = readPrize(settings, {}, problems);
  const editing = editingOf({ clientId, settings, implied, prize, isLevel: false }, setAttributes);
  const inner = blockEditor.useInnerBlocksProps(
    {},
    {
      allowedBlocks: [GAME_BLOCK],
      orientation: 'horizontal',
      renderAppender: false,
      // Puts a level's toolbar above the pack, where it does not cover the bar.
      __experimentalCaptureToolbars: true,
    },
  );
  return h(
    'div',
    blockEditor.useBlockProps({ style: wrapper }),
    h(
      blockEditor.InspectorControls,
      null,
      h(LevelsSidebar, { editing, attributes, setAttributes }),
    ),
    warnings([...problems.map(({ message }) => message), ...packDateMistakes(ofLevels)]),
    h(OutOfCodes, { clientId, list: prize.siteList }),
    h(
      'div',
      { style },
      h(LevelBar, { clientId, levels, ofLevels, shown }),
      h(
        ShownLevel.Provider,
        { value: shown?.clientId },
        h(
          PackHasLeaderboard.Provider,
          { value: shows },
          h(FromPack.Provider, { value: handedDown }, h('div', inner)),
        ),
      ),
      prizeStandIn(prize, 'pack'),
      shows && !!shown && leaderboardStandIn(server),
    ),
  );
}

blocks.registerBlockType('arcade-elements/levels', {
  edit: Edit,
  save: () => h(blockEditor.InnerBlocks.Content, null),
  variations: PACK_STARTS,
  transforms: {
    from: [
      {
        type: 'block',
        blocks: [GAME_BLOCK],
        isMultiBlock: true,
        transform: (games: BlockAttributes[]) =>
          blocks.createBlock(
            'arcade-elements/levels',
            { align: games[0].align },
            games.map((game) => blocks.createBlock(GAME_BLOCK, { ...game, align: undefined })),
          ),
      },
    ],
  },
});
