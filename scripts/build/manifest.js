// The custom elements manifest: the JSDoc of the elements, as editors and docs/api.md read it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { companions, filesIn, fromRoot, tags } from '../project.js';
import { loadGames } from './games.js';
import { writeOutput } from './output.js';

const LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

/** Every class in the elements' sources, each with the `path` of its module. */
async function analyseClasses() {
  // Loaded on demand: it takes longer than building a game does.
  const { create, ts } = await import('@custom-elements-manifest/analyzer');
  const parse = (path) =>
    ts.createSourceFile(path, readFileSync(fromRoot(path), 'utf8'), ts.ScriptTarget.Latest, true);
  const sources = filesIn('components').filter((path) => path.endsWith('element.ts'));
  return create({ modules: sources.map(parse) }).modules.flatMap(({ path, declarations }) =>
    declarations.filter(({ kind }) => kind === 'class').map((each) => ({ ...each, path })),
  );
}

/** A class's public features with those it inherits, since base classes are not published. */
function featuresOf(declaration, list, classes) {
  const parent = classes.find(({ name }) => name === declaration.superclass?.name);
  const inherited = parent ? featuresOf(parent, list, classes) : [];
  const own = (declaration[list] ?? []).filter((each) => isPublic(each) && !each.inheritedFrom);
  return [...own, ...inherited.filter(({ name }) => !own.some((each) => each.name === name))];
}

function checkDocumented(element, { options, settings }) {
  const real = [...Object.keys({ ...options, ...settings }), 'replay'];
  const documented = element.attributes.map(({ name }) => name);
  const faults = [
    ...real.filter((name) => !documented.includes(name)).map((name) => `${name} has no @attr`),
    ...documented.filter((name) => !real.includes(name)).map((name) => `${name} is no attribute`),
    ...LISTS.flatMap((list) => element[list])
      .filter(({ description }) => !description)
      .map(({ name }) => `${name} has no description`),
  ];
  if (faults.length) throw new Error(`In the JSDoc of <${element.tagName}>: ${faults.join('; ')}`);
}

function moduleOf(tag, classes, folder = tag) {
  const declaration = classes.find(({ path }) => path === `components/${folder}/element.ts`);
  const { name, description } = declaration;
  const path = `dist/npm/${tag}.js`;
  const reference = { name, module: path };
  return {
    kind: 'javascript-module',
    path,
    declarations: [
      {
        kind: 'class',
        name,
        description,
        customElement: true,
        tagName: tag,
        superclass: tags.includes(tag)
          ? { name: 'LitElement', package: 'lit' }
          : { name: 'HTMLElement' },
        ...Object.fromEntries(LISTS.map((list) => [list, featuresOf(declaration, list, classes)])),
      },
    ],
    exports: [
      { kind: 'js', name, declaration: reference },
      { kind: 'custom-element-definition', name: tag, declaration: reference },
    ],
  };
}

export async function createManifest() {
  const classes = await analyseClasses();
  const modules = tags.map((tag) => moduleOf(tag, classes));
  const games = await loadGames();
  modules.forEach(({ declarations }, index) => checkDocumented(declarations[0], games[index]));
  const others = companions.map((name) => moduleOf(`arcade-${name}`, classes, name));
  return { schemaVersion: '1.0.0', modules: [...modules, ...others] };
}

export async function buildManifest(out) {
  const manifest = await createManifest();
  writeOutput(join(out, 'custom-elements.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}
