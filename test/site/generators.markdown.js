// Follows docs/recipes.md through the real static site generators.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { allInOne, htmlSnippet, iframeSnippet } from '../../components/catalogue/snippets.js';
import { writeOutput } from '../../scripts/build/output.js';
import { fromRoot, tags } from '../../scripts/project.js';
import { dist, open, server } from '../support/page.js';
import { AWKWARD, design, pack } from './designs.js';
import { play, winPack } from './play.js';

const recipes = readFileSync(fromRoot('docs/recipes.md'), 'utf8');
const hugoSettings = [...recipes.matchAll(/```toml\n([^]*?)```/g)].map(([, toml]) => toml);

const designs = tags.map((tag) => design(tag, server.origin, { attributes: { seed: AWKWARD } }));
// Whether the minifier happens to leave such braces changes from build to build.
const inline = `${readFileSync(join(dist, `${tags[0]}.js`), 'utf8')}{{let a={b:'{%'};a.b}}`;
const postOf = (snippets) =>
  [
    '---\ntitle: A post\n---',
    ...snippets.flatMap((snippet) => ['Some *prose*.', snippet]),
    iframeSnippet(designs[0], { width: 420, height: 540 }),
    'The *end*.\n',
  ].join('\n\n');
const hosted = designs.map(htmlSnippet);

/** Each kind of post, with the settings that the manual gives Hugo for it. */
const POSTS = {
  'the snippets': [postOf(hosted), hugoSettings[0]],
  'All in one and its neighbours': [
    postOf(hosted.with(0, allInOne(designs[0], [inline]))),
    hugoSettings.join('\n'),
  ],
};

const layout = (content) => `<!doctype html><title>A post</title><article>${content}</article>`;

const hugoFiles = (post, toml) => ({
  'hugo.toml': toml,
  'layouts/index.html': layout('{{ .Content }}'),
  'content/_index.md': post,
});

const jekyllFiles = (post) => ({
  '_config.yml': 'defaults: [{ scope: { path: "" }, values: { layout: post } }]',
  '_layouts/post.html': layout('{{ content }}'),
  'index.md': post,
});

const GENERATORS = {
  hugo: hugoFiles,
  'hugo --minify': hugoFiles,
  'jekyll build': jekyllFiles,
};

function generate(command, files) {
  const cwd = mkdtempSync(join(tmpdir(), 'arcade-markdown-'));
  try {
    for (const [path, text] of Object.entries(files)) writeOutput(join(cwd, path), text);
    const [program, ...options] = command.split(' ');
    const env = { ...process.env, LC_ALL: 'C.UTF-8' };
    execFileSync(program, [...options, '--destination', 'out'], { cwd, env, stdio: 'pipe' });
    return readFileSync(join(cwd, 'out/index.html'), 'utf8');
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

for (const [command, files] of Object.entries(GENERATORS)) {
  for (const [what, given] of Object.entries(POSTS)) {
    test(`${what} come through ${command} and play`, async () => {
      const { page, errors } = await open(generate(command, files(...given)));
      assert.deepEqual(
        await page.locator('article > *').evaluateAll((all) => all.map((each) => each.localName)),
        [...tags.flatMap(() => ['p', 'div']), 'iframe', 'p'],
      );
      assert.equal(await page.locator('article > p > em').count(), tags.length + 1);
      await page.locator('iframe').scrollIntoViewIfNeeded();
      const framed = page.frameLocator('iframe').locator(tags[0]);
      for (const game of [...tags.map((tag) => page.locator(tag)), framed]) {
        assert.equal(await game.getAttribute('seed'), AWKWARD);
        await play(page, game);
      }
      assert.deepEqual(errors, []);
    });
  }
}

for (const [command, files] of Object.entries(GENERATORS)) {
  test(`a level pack comes through ${command} and plays`, async () => {
    const post = postOf([htmlSnippet(pack(server.origin))]);
    const { page, errors } = await open(generate(command, files(post, hugoSettings[0])));
    assert.deepEqual(
      await page.locator('article > *').evaluateAll((all) => all.map((each) => each.localName)),
      ['p', 'div', 'iframe', 'p'],
    );
    await winPack(page, page, ['ArrowLeft', 'ArrowLeft'], AWKWARD);
    assert.deepEqual(errors, []);
  });
}
