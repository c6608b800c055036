import { Preview } from './preview.js';
import { SettingsPanels } from './settings.js';
import { blockEditor, blocks, components, element, games, h, htmlEntities } from './wordpress.js';

/** WordPress writes `&` and `<` as entities when it saves an Author's post. */
function decoded(settings = {}) {
  const decode = ([name, value]) => [name, htmlEntities.decodeEntities(String(value))];
  return Object.fromEntries(Object.entries(settings).map(decode));
}

function Edit({ attributes, setAttributes }) {
  const [errors, setErrors] = element.useState([]);
  const game = games.find(({ names }) => names.includes(attributes.game)) ?? games[0];
  const settings = decoded(attributes.settings);
  const { width, align } = attributes;
  return h(
    'div',
    blockEditor.useBlockProps(),
    h(
      blockEditor.InspectorControls,
      null,
      h(SettingsPanels, { game, settings, width, setAttributes }),
    ),
    errors.map((message) =>
      h(components.Notice, { key: message, status: 'warning', isDismissible: false }, message),
    ),
    h(Preview, { key: game.tag, game, settings, width, align, onErrors: setErrors }),
  );
}

blocks.registerBlockType('arcade-elements/game', {
  edit: Edit,
  save: () => null,
  // Each game gets its own entry in the inserter.
  variations: games.map(({ tag, title, names }, index) => ({
    name: tag,
    title,
    keywords: ['arcade', 'game', ...names],
    attributes: { game: tag },
    isActive: ['game'],
    isDefault: index === 0,
    scope: ['inserter'],
  })),
});
