import assert from 'node:assert/strict';
import { test } from 'node:test';
import { templatesPlugin } from '../../scripts/build/templates.js';

const minify = async (code) => (await templatesPlugin().transform(code, 'a.ts'))?.code ?? code;
const minifyIn = async (tag, text) => (await minify(`${tag}\`${text}\``)).slice(tag.length + 1, -1);

test('CSS loses comments and idle space', async () => {
  const css = `/* it's a note */\n a > b,\n c {\n  color: rgb(0 0 0 / 0.5) !important;\n }\n`;
  assert.equal(await minifyIn('css', css), 'a>b,c{color:rgb(0 0 0/.5)!important}');
});

test('CSS keeps the space that has a meaning', async () => {
  for (const css of [
    'a :hover{width:calc(1px + 2em - 10.5%)}',
    '@media (hover:none) and (width>1px){a{top:0}}',
    'a *,:is(b *) [c]{grid-area:1/-1;margin:0 -1px}',
    'a{background:url(b/0.5//c.png) 10.5px}',
    `a::after{content:' /* ; */ 0.5 '}`,
  ]) {
    assert.equal(await minifyIn('css', `\n${css}`), css);
  }
});

test('CSS is minified with nested rules, and around expressions', async () => {
  const css = 'a {\n top: calc(${b} * 0.5 - ${c});\n & :hover, > * {\n  ${css` d: 0; `}\n }\n}';
  assert.equal(await minifyIn('css', css), 'a{top:calc(${b}*.5 - ${c});& :hover,>*{${css`d:0;`}}}');
  await assert.rejects(minifyIn('css', '/* ${a} */'), /expression is in a comment/);
});

test('markup keeps one space between words and none beside blocks', async () => {
  const markup = `<!-- note -->\n<p\n  title="a > b"\n>\n  <b>one</b>\n  <i>two</i>\n</p>\n`;
  assert.equal(await minifyIn('html', markup), '<p title="a > b"><b>one</b> <i>two</i></p>');
});

test('only Lit templates change, nested ones included', async () => {
  assert.equal(
    await minify('f("×", `\n a`, html`<p>\n ${svg`<g\n  x=${1}\n />`}\n é</p>`)'),
    'f("×", `\n a`, html`<p>${svg`<g x="${1}"/>`} é</p>`)',
  );
});

test('an expression inside a comment is not lost', async (t) => {
  t.mock.method(console, 'warn', () => {});
  assert.equal(await minifyIn('html', '<!-- ${a} -->'), '<!-- ${a} -->');
});
