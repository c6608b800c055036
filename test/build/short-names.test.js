// A shortened name that is also stored, public or the platform's would break without a word.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import ts from 'typescript';
import { COMPANION_NAMES, SHORT_NAMES } from '../../scripts/build/short-names.js';
import { filesIn, fromRoot } from '../../scripts/project.js';

const read = (path) => readFileSync(fromRoot(path), 'utf8');
const sources = filesIn('components').filter((path) => path.endsWith('.ts'));
const program = ts.createProgram(
  sources.map((path) => fromRoot(path)),
  {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ESNext,
    types: [],
  },
);
const checker = program.getTypeChecker();

function* nodesIn(node) {
  yield node;
  for (const child of node.getChildren()) yield* nodesIn(child);
}

const nodesOf = (paths) =>
  paths.flatMap((path) => [...nodesIn(program.getSourceFile(fromRoot(path)))]);

/** The names of a type's members, and of theirs, as far as they are ours. */
function membersOf(type, seen = new Set()) {
  if (seen.size === seen.add(type).size) return [];
  const inner = [
    ...(type.types ?? []),
    ...(type.objectFlags & ts.ObjectFlags.Reference ? checker.getTypeArguments(type) : []),
    ...checker.getIndexInfosOfType(type).map((info) => info.type),
  ];
  const members = type
    .getProperties()
    .filter(({ declarations: [first] = [] }) => !first?.getSourceFile().isDeclarationFile);
  return [
    ...members.map(({ name }) => name),
    ...[...inner, ...members.map((member) => checker.getTypeOfSymbol(member))].flatMap((each) =>
      membersOf(each, seen),
    ),
  ];
}

const shortened = (names) => SHORT_NAMES.filter((name) => names.includes(name));

const everything = nodesOf(sources);

test('none is a key of anything that is stored, nor of a world, a state or an event', () => {
  const written = everything
    .filter((node) => ts.isCallExpression(node) && /\.write$/.test(node.expression.getText()))
    .flatMap((call) => call.arguments);
  const declared = everything.filter(
    (node) =>
      (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)) &&
      /(World|(Snake|Runner|Tile|Threes|Common)State|SavedGame|Progress|Detail|Result|Stats|Book|ScoreTerms|Onward|Listing|^Rules)$/.test(
        node.name.text,
      ),
  );
  const names = [...written, ...declared].flatMap((node) =>
    membersOf(checker.getTypeAtLocation(node)),
  );
  for (const known of ['yardsLeft', 'rulesVersion', 'prizes', 'turns', 'duration'])
    assert.ok(names.includes(known), known);
  assert.deepEqual(shortened(names), []);
});

test('none is in the manual’s lists of public and stored names', () => {
  const code = ['api', 'formats'].flatMap((page) => read(`docs/${page}.md`).match(/`[^`\n]+`/g));
  assert.deepEqual(shortened(code.flatMap((span) => span.match(/\w+/g) ?? [])), []);
});

test('none is the platform’s, where our code uses it', () => {
  const isPlatforms = (symbol) =>
    symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  const used = everything.flatMap((node) => {
    if (ts.isPropertyAccessExpression(node)) return checker.getSymbolAtLocation(node.name);
    const owner = ts.isObjectBindingPattern(node)
      ? checker.getTypeAtLocation(node)
      : ts.isObjectLiteralExpression(node) && checker.getContextualType(node)?.getNonNullableType();
    return owner
      ? (node.elements ?? node.properties).map((each) =>
          owner.getProperty((each.propertyName ?? each.name)?.getText() ?? ''),
        )
      : [];
  });
  const names = used.filter(isPlatforms).map(({ name }) => name);
  assert.ok(names.includes('preventScroll'));
  assert.deepEqual(shortened(names), []);
});

test('none is also written as text that could be a key', () => {
  const texts = everything
    .filter(ts.isStringLiteralLike)
    .filter((node) => !ts.isLiteralTypeNode(node.parent));
  assert.deepEqual(shortened(texts.map(({ text }) => text)), []);
});

/** The names that a companion sends, stores, writes as text or has from a game or the platform. */
function fixedNamesIn(companion) {
  const own = nodesOf(
    sources.filter((path) => path.match(`/(${companion}|page/(server|companion|storage))/`)),
  );
  const types = own.filter(
    (node) =>
      (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)) &&
      /^(Standings|Receipt|Refusal|Entry|Verdict|Settings|Game|Claim|Award|\w+Detail)$/.test(
        node.name.text,
      ),
  );
  const isPlatforms = ({ declarations = [] } = {}) =>
    declarations.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  return [
    ...types.flatMap((node) => membersOf(checker.getTypeAtLocation(node))),
    ...own.filter(ts.isStringLiteralLike).map(({ text }) => text),
    ...own
      .filter(ts.isPropertyAccessExpression)
      .filter(({ name }) => isPlatforms(checker.getSymbolAtLocation(name)))
      .map(({ name }) => name.text),
  ];
}

for (const [companion, some] of Object.entries({
  leaderboard: ['membersOnly', 'refusal', 'listing', 'retry', 'scrollIntoView'],
  prize: ['consent', 'label', 'opens', 'copied', 'offsetWidth'],
})) {
  test(`none of the ${companion}’s is sent, stored, a game’s, the platform’s or written as text`, () => {
    const names = fixedNamesIn(companion);
    for (const known of some) assert.ok(names.includes(known), known);
    assert.deepEqual(
      COMPANION_NAMES[companion].filter((name) => names.includes(name)),
      [],
    );
  });
}
