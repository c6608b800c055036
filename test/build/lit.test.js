// The games' scripts hold only a part of Lit, and what needs more would fail without a word.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import ts from 'typescript';
import { filesIn, fromRoot } from '../../scripts/project.js';

const sources = filesIn('components')
  .filter((path) => path.endsWith('.ts') && !/^components\/(react|kit\/index)/.test(path))
  .map((path) => ts.createSourceFile(path, readFileSync(fromRoot(path), 'utf8'), 'ESNext'));

function found(pick) {
  const all = [];
  const visit = (node) => (all.push(...(pick(node) || [])), ts.forEachChild(node, visit));
  sources.forEach((source) => void visit(source));
  return all;
}

test('the games import no directive and no other kind of template', () => {
  const imported = found(
    (node) =>
      ts.isImportDeclaration(node) &&
      /^lit/.test(node.moduleSpecifier.text) &&
      !node.importClause.isTypeOnly &&
      node.importClause.namedBindings.elements.flatMap(({ isTypeOnly, name }) =>
        isTypeOnly ? [] : name.text,
      ),
  );
  const expected = ['CSSResult', 'LitElement', 'css', 'html', 'nothing', 'unsafeCSS'];
  assert.deepEqual([...new Set(imported)].sort(), expected);
});

test('no template has a comment, or a value by itself in a tag or inside a textarea', () => {
  const templates = found(
    (node) =>
      ts.isTaggedTemplateExpression(node) &&
      node.tag.text === 'html' && [
        [node.template.head ?? node.template, ...(node.template.templateSpans ?? [])]
          .map((part) => (part.literal ?? part).text)
          .join('§'),
      ],
  );
  assert.ok(templates.length > 50);
  const unfit = /<!--|<\w[^>]*\s§|<(textarea|style|script|title)\b[^>]*>[^<]/;
  assert.deepEqual(
    templates.filter((markup) => unfit.test(markup.replace(/"[^"]*"/g, '""'))),
    [],
  );
});
