// The custom elements manifest, as editors and docs/api.md read it. Attributes, looks and a game's
// own parts come from the catalogue, and all else from the JSDoc of the elements' classes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { companions, fromRoot } from '../project.js';
import { writeOutput } from './output.js';
import { aboutCompanion, importSource, shippedGames } from './sources.js';

const LISTS = ['members', 'events', 'slots', 'cssParts'];

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

/** The public features of the element's class in a folder of `components/`. */
async function analyse(folder) {
  // Loaded on demand: it takes longer than building a game does.
  const { create, ts } = await import('@custom-elements-manifest/analyzer');
  const path = `components/${folder}/element.ts`;
  const text = readFileSync(fromRoot(path), 'utf8');
  const source = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const found = create({ modules: [source] }).modules[0].declarations.find(
    ({ kind }) => kind === 'class',
  );
  const lists = LISTS.map((list) => [list, (found[list] ?? []).filter(isPublic)]);
  return { description: found.description, ...Object.fromEntries(lists) };
}

const described = ({ name, help, note, placeholder }) => ({
  name,
  description: [help, note].filter(Boolean).join(' '),
  ...(placeholder && { default: placeholder }),
});

function attributeOf(setting, fieldName) {
  const { kind, words, allowed, isRule } = setting;
  const text = kind === 'choice' ? words.map((word) => `'${word}'`).join(' | ') : 'string';
  return { ...described(setting), type: { text }, fieldName, allowed, isRule };
}

async function moduleOf({ tag, description, settings, looks, parts = {} }, features, superclass) {
  const { propertyName } = await importSource('components/cabinet/attributes.ts');
  const attributes = settings.map((setting) => attributeOf(setting, propertyName(setting.name)));
  const fields = attributes.map(({ name, fieldName, description: text }) => ({
    kind: 'field',
    name: fieldName,
    attribute: name,
    description: text,
  }));
  const methods = features.members.filter(({ name }) => !fields.some((each) => each.name === name));
  const untold = methods.find((member) => !member.description);
  if (untold) throw new Error(`In the JSDoc of <${tag}>, ${untold.name} has no description.`);
  const name = propertyName(`-${tag}`);
  const path = `dist/npm/${tag}.js`;
  const reference = { name, module: path };
  const ownParts = Object.entries(parts).map(([part, text]) => ({ name: part, description: text }));
  const declaration = {
    kind: 'class',
    name,
    customElement: true,
    tagName: tag,
    superclass,
    ...features,
    description: description ?? features.description,
    attributes,
    members: [...fields, ...methods],
    cssParts: [...ownParts, ...features.cssParts],
    cssProperties: looks.map((look) => ({ ...described(look), name: look.property })),
  };
  return {
    kind: 'javascript-module',
    path,
    declarations: [declaration],
    exports: [
      { kind: 'js', name, declaration: reference },
      { kind: 'custom-element-definition', name: tag, declaration: reference },
    ],
  };
}

async function companionModule(name) {
  const [about, features] = [await aboutCompanion(name), await analyse(name)];
  const isSlot = (setting) => features.slots.some((slot) => slot.name === setting.name);
  const own = { ...about, settings: about.settings.filter((each) => !isSlot(each)), looks: [] };
  return moduleOf(own, features, { name: 'HTMLElement' });
}

export async function createManifest() {
  const shared = await analyse('element');
  const games = (await shippedGames()).map((game) =>
    moduleOf(game, shared, { name: 'LitElement', package: 'lit' }),
  );
  const modules = await Promise.all([...games, ...companions.map(companionModule)]);
  return { schemaVersion: '1.0.0', modules };
}

export async function buildManifest(out) {
  const manifest = await createManifest();
  writeOutput(join(out, 'custom-elements.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}
