import type { Problem } from '../../../components/core/options.js';
import { declarations, readLook } from '../../../components/catalogue/look.js';
import { dateMistakes, hasDates } from '../dates/reading.js';
import { opened, trialNote } from '../dates/trial.js';
import { findGame, GAME_BLOCK, games, timezone, type Game } from './catalog.js';
import { editingOf } from './editing.js';
import { EDITOR_BOX } from './fields.js';
import { GameSidebar } from './game-sidebar.js';
import { layoutOf } from './layout.js';
import { readLeaderboard } from './leaderboard-settings.js';
import { leaderboardStandIn } from './leaderboard-stand-in.js';
import { isInPost } from './post.js';
import { Preview, type Reading } from './preview.js';
import { readPrize } from './prize-settings.js';
import { prizeStandIn } from './prize-stand-in.js';
import { lackOfPrize, OutOfCodes } from './prize-warnings.js';
import { FromPack, PackHasLeaderboard, ShownLevel } from './shown-level.js';
import { GAME_STARTS, PREVIEW_WIDTH } from './starting-points.js';
import { fromStored, type BlockAttributes, type SetAttributes, type Settings } from './stored.js';
import { warning, warnings } from './warning.js';
import { __, blockEditor, blocks, element, h, sprintf, type Drawn } from './wordpress.js';

interface EditProps {
  clientId: string;
  attributes: BlockAttributes;
  setAttributes: SetAttributes;
  context: { 'arcade-elements/pack'?: Settings };
  onRemove?(): void;
}

const FILL_PACK = ['width:100%', 'margin:0'];

const TRIAL_BOX = { ...EDITOR_BOX, boxSizing: 'border-box', marginTop: 8 };

const REPLACED = __(
  'The pack has a leaderboard, so this level’s own is left out.',
  'arcade-elements',
);

function GameEdit(props: EditProps & { game: Game }): Drawn {
  const { game, clientId, attributes, setAttributes, context, onRemove } = props;
  const [reading, onRead] = element.useState<Reading>({ errors: [] });
  const shownLevel = element.useContext(ShownLevel);
  const settings = fromStored(attributes.settings);
  const isDated = hasDates(settings);
  const implied: Settings = { ...(isDated && { timezone }), ...element.useContext(FromPack) };
  const whole = { ...implied, ...settings };
  const problems: Problem[] = [];
  const look = readLook(game, settings, problems);
  const { wrapper, rules, below } = layoutOf(game, attributes, reading.options, problems);
  const style = [...rules, ...declarations(game, look), ...(shownLevel ? FILL_PACK : [])].join(';');
  const { server, shows } = readLeaderboard(settings, problems);
  const prize = readPrize(settings, fromStored(context['arcade-elements/pack']), problems);
  const replaced = element.useContext(PackHasLeaderboard) && shows;
  const isLevel = !!shownLevel;
  const editing = editingOf({ clientId, settings, implied, prize, isLevel }, setAttributes);
  const hidden = shownLevel && shownLevel !== clientId;
  // An empty box as tall as the list would double the height of the inserter's preview.
  const ofList = isInPost(clientId) ? below : { ...below, height: 'auto' };
  const level = {
    display: hidden ? 'none' : undefined,
    float: 'none',
    margin: 0,
    maxWidth: 'none',
  };
  return h(
    'div',
    blockEditor.useBlockProps({ style: shownLevel ? level : wrapper }),
    h(
      blockEditor.InspectorControls,
      null,
      h(GameSidebar, { game, editing, attributes, setAttributes }),
    ),
    warnings([...reading.errors, ...problems.map(({ message }) => message)]),
    // A pack tells of the dates of all its levels.
    !shownLevel && warnings(dateMistakes(settings)),
    replaced && warning(REPLACED),
    attributes.forPrize && !isLevel && lackOfPrize(clientId, settings),
    h(OutOfCodes, { clientId, list: prize.siteList }),
    !hidden &&
      h(Preview, { key: game.tag, game, settings: opened(whole), style, onRead, onRemove }),
    isDated &&
      h(
        'div',
        { style: { ...TRIAL_BOX, ...(!shownLevel && below) } },
        trialNote(settings, whole.timezone),
      ),
    prizeStandIn(prize, 'game', shownLevel ? {} : below),
    shows && !replaced && leaderboardStandIn(server, shownLevel ? {} : ofList),
  );
}

/** The block keeps its settings, so that all is as it was once the game is back. */
function MissingGame({ name }: { name: string }): Drawn {
  const message = __(
    'There is no game “%s”. Switch on the plugin or theme that adds it.',
    'arcade-elements',
  );
  return h('div', blockEditor.useBlockProps({}), warning(sprintf(message, name)));
}

function Edit(props: EditProps): Drawn {
  const game = findGame(props.attributes.game);
  return game ? h(GameEdit, { ...props, game }) : h(MissingGame, { name: props.attributes.game });
}

/** Each game gets its own entry in the inserter, and gives its name to the block. */
const BARE_GAMES = games.map(({ tag, title, description, names }, index) => ({
  name: tag,
  title,
  ...(description && { description }),
  keywords: ['arcade', 'game', ...names],
  attributes: { game: tag },
  example: { attributes: { game: tag }, viewportWidth: PREVIEW_WIDTH },
  isActive: ({ game }: BlockAttributes) => names.includes(game),
  isDefault: index === 0,
  scope: ['inserter'],
}));

blocks.registerBlockType(GAME_BLOCK, {
  edit: Edit,
  save: () => null,
  variations: [...GAME_STARTS, ...BARE_GAMES],
});
