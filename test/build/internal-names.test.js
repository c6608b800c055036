import assert from 'node:assert/strict';
import { test } from 'node:test';
import ts from 'typescript';
import { Game } from '../../components/core/game.js';
import { configure, propertyName } from '../../components/shell/attributes.js';
import { internalNames } from '../../scripts/build/internal-names.js';
import { filesIn, fromRoot, readJson, tags } from '../../scripts/project.js';

const internal = (names) => [...new Set(names)].filter((name) => internalNames.includes(name));

const sources = filesIn('components').filter((path) => !path.includes('/locales/'));
const { options } = ts.convertCompilerOptionsFromJson(
  readJson('tsconfig.json').compilerOptions,
  fromRoot(),
);
const program = ts.createProgram(
  sources.map((path) => fromRoot(path)),
  options,
);
const checker = program.getTypeChecker();

function* nodesIn(node) {
  yield node;
  for (const child of node.getChildren()) yield* nodesIn(child);
}

const nodes = sources.flatMap((path) => [...nodesIn(program.getSourceFile(fromRoot(path)))]);

/** The type whose property a name is, where it is read, destructured or given. */
function ownerOf({ parent }) {
  if (ts.isPropertyAccessExpression(parent)) return checker.getTypeAtLocation(parent.expression);
  if (ts.isBindingElement(parent)) return checker.getTypeAtLocation(parent.parent);
  if (ts.isObjectLiteralExpression(parent.parent)) return checker.getContextualType(parent.parent);
  return undefined;
}

test("no shortened name is used on the browser's or Lit's objects", () => {
  const uses = nodes.filter((node) => ts.isIdentifier(node) && internalNames.includes(node.text));
  const foreign = uses.filter((node) =>
    ownerOf(node)
      ?.getNonNullableType()
      .getProperty(node.text)
      ?.declarations?.some((each) =>
        /node_modules\/(?!@types\/hammerjs)/.test(each.getSourceFile().fileName),
      ),
  );
  assert.ok(uses.length > 1000);
  assert.deepEqual(
    foreign.map(({ text }) => text),
    [],
  );
});

test('no shortened name is looked up by text, or fills a place in a sentence', () => {
  const texts = nodes
    .filter((node) => ts.isStringLiteral(node) && !ts.isLiteralTypeNode(node.parent))
    .flatMap(({ text }) => [text, ...(text.match(/(?<={)\w+(?=})/g) ?? [])]);
  assert.deepEqual(internal(texts), []);
});

test('no shortened name is a member of an element, an event or a stored entry', () => {
  const isShared = ({ name }) =>
    /^(ArcadeElement|Game\w*Detail|Save|Progress|ScoreLine)$/.test(name?.text);
  const shared = nodes.filter((node) => node.members && isShared(node));
  assert.equal(shared.length, 7);
  assert.deepEqual(
    internal(shared.flatMap(({ members }) => members.map(({ name }) => name?.text))),
    [],
  );
});

for (const tag of tags) {
  test(`no shortened name is in the attributes, text, state or saved world of ${tag}`, async () => {
    const { presentation } = await import(`../../components/${tag}/presentation.js`);
    const { text } = await import('../../components/shell/text.js');
    const { options: given, settings } = configure(presentation.rules, { seed: 'a' });
    const game = new Game(presentation.rules, given);
    const keys = new Set();
    const note = (data) =>
      JSON.stringify(data, (key, value) => keys.add(propertyName(key)) && value);
    note([settings, text, presentation.text]);
    for (let step = 0; step < (game.rules.tickTime ? 1500 : 5); step++) {
      game.input(game.hint());
      game.tick();
      note([game.state, game.world]);
    }
    assert.deepEqual(internal(keys), []);
  });
}
