import assert from 'node:assert/strict';
import { test } from 'node:test';
import { minifyCss, minifyMarkup, minifyTemplates } from '../../scripts/build/templates.js';

test('CSS loses comments and idle space', () => {
  const css = `/* it's a note */\n a > b,\n c {\n  color: rgb(0 0 0 / 0.5) !important;\n }\n`;
  assert.equal(minifyCss(css), 'a>b,c{color:rgb(0 0 0/.5)!important}');
});

test('CSS keeps the space that has a meaning', () => {
  for (const css of [
    'a :hover{width:calc(1px + 2em - 10.5%)}',
    '@media (hover:none) and (width>1px){a{top:0}}',
    `a::after{content:' /* ; */ 0.5 '}`,
  ]) {
    assert.equal(minifyCss(css), css);
  }
});

test('markup keeps one space between words and none beside blocks', () => {
  const markup = `<!-- note -->\n<p\n  title="a > b"\n>\n  <b>one</b>\n  <i>two</i>\n</p>\n`;
  assert.equal(minifyMarkup(markup), '<p title="a > b"><b>one</b> <i>two</i></p>');
});

test('only Lit templates change, nested ones included', () => {
  assert.equal(
    minifyTemplates('f("×", `\n a`, html`<p>\n ${svg`<g\n  x=${1}\n />`}\n é</p>`)'),
    'f("×", `\n a`, html`<p>${svg`<g x=${1} />`} é</p>`)',
  );
});

test('an expression inside a comment stops the build', () => {
  assert.throws(() => minifyTemplates('html`<!-- ${a} -->`'), /holds an expression/);
});
