// Other files lean on these hosts being as awkward as they claim, and on the editor's helpers.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { visit } from '../support/page.js';
import { openBlog } from './blogs.js';
import { editorOf, insertGame, openEditor, previewOf, publish, update } from './editor.js';

const awkward = await openBlog({ dropsAuthorization: true, pageCache: true, folder: '/blog' });
const current = await openBlog({ version: 'current', permalinks: 'pretty', folder: '/news' });

const ROUTES = `<?php
add_action( 'rest_api_init', fn() => register_rest_route( 'rig', '/echo', array(
  'methods' => 'GET, POST',
  'permission_callback' => '__return_true',
  'callback' => fn( $request ) => new WP_REST_Response(
    array( 'authorization' => $request->get_header( 'authorization' ), 'id' => wp_generate_uuid4(), 'time' => ArcadeElements\\time() ),
    200,
    array( 'Cache-Control' => $request['cache'] ?? 'public' )
  ),
) ) );`;
for (const site of [awkward, current]) site.addPlugin(ROUTES);

const echo = async (site, query = '', options = {}) =>
  (await fetch(`${site.home}/?rest_route=/rig/echo&${query}`, options)).json();

for (const site of [awkward, current]) {
  test(`an Author inserts, publishes, changes and previews a game on the ${site.version} WordPress`, async () => {
    const { page, canvas, errors, messages } = await openEditor(site);
    await canvas.getByRole('textbox', { name: 'Add title' }).fill('Play this');
    await insertGame(page, 'Threes');
    await canvas.locator('threes-1536 [part~=start]').waitFor();
    const url = await publish(page);
    assert.ok(url.startsWith(`${site.home}/`), url);
    // The editor itself asks for settings and terms that an Author may not edit.
    const logged = messages.filter(({ type, text }) => type === 'error' && !text.includes(' 403 '));
    assert.deepEqual([errors, logged], [[], []]);

    const again = await openEditor(editorOf(url));
    await again.canvas.getByRole('textbox', { name: 'Add title' }).fill('Play that');
    await update(again.page);
    const visitor = await visit(url);
    await visitor.page.locator('threes-1536 [part~=start]').waitFor();
    assert.match(await visitor.page.title(), /^Play that/);
    await (await previewOf(url)).getByRole('heading', { name: 'A trial' }).first().waitFor();
  });
}

test('only pretty permalinks have /wp-json/', async () => {
  const status = async () => (await fetch(`${current.home}/wp-json/rig/echo`)).status;
  current.setPermalinks('plain');
  assert.match(current.publish(''), /\/news\/\?p=\d+$/);
  assert.equal(await status(), 404);
  current.setPermalinks('pretty');
  assert.match(current.publish(''), /\/news\/a-post[-\d]*\/$/);
  assert.equal(await status(), 200);
});

test('one host drops Authorization, and the other passes it on', async () => {
  const options = { method: 'POST', headers: { authorization: 'Bearer a' } };
  assert.equal((await echo(awkward, '', options)).authorization, null);
  assert.equal((await echo(current, '', options)).authorization, 'Bearer a');
});

test('the page cache gives a member’s page to everyone, until it is purged', async () => {
  const url = awkward.publish('Words');
  await awkward.visitAs('ada', url);
  const page = async () => (await fetch(url)).text();
  assert.match(await page(), /Ada Lovelace/);
  awkward.purgeCache();
  assert.doesNotMatch(await page(), /Ada Lovelace/);
});

test('the page cache keeps JSON unless it says no-store or private', async () => {
  const kept = { public: true, 'no-cache': true, 'no-store': false, private: false };
  for (const [cache, expected] of Object.entries(kept)) {
    const ask = async () => (await echo(awkward, `cache=${cache}`)).id;
    assert.equal((await ask()) === (await ask()), expected, cache);
  }
});

test('a request is answered while another is under way', async () => {
  writeFileSync(
    join(current.files, 'waits.php'),
    `<?php echo 'begun'; flush(); while ( ! file_exists( 'go' ) ) usleep( 10000 );`,
  );
  const waiting = await fetch(`${current.home}/waits.php`);
  assert.ok((await echo(current)).id);
  writeFileSync(join(current.files, 'go'), '');
  assert.equal(await waiting.text(), 'begun');
});

test('the plugin’s clock can be set, and let go', async () => {
  current.setTime('2001-09-09T01:46:40Z');
  assert.equal((await echo(current)).time, 1e9);
  current.setTime();
  assert.ok((await echo(current)).time > 1e9);
});

test('a query gives rows, and a wrong one throws', () => {
  assert.deepEqual(current.sql("SELECT display_name FROM wp_users WHERE user_login = 'bo'"), [
    { display_name: 'Bo Tanaka' },
  ]);
  assert.throws(() => current.sql('SELECT * FROM nothing'), /doesn't exist/);
});

test('a failed query and the plugin’s use of something deprecated are complaints', () => {
  const file = join(current.files, 'wp-content/plugins/arcade-elements/old.php');
  writeFileSync(file, '<?php get_currentuserinfo();');
  current.php(`$wpdb->query('SELECT * FROM nothing'); get_currentuserinfo(); require '${file}';`);
  const complaints = current.complaints();
  assert.equal(complaints.length, 2);
  assert.match(complaints[0], /WordPress database error/);
  assert.match(complaints[1], /Deprecated: get_currentuserinfo/);
});

test('no worker is left to answer once a site has stopped', async () => {
  await Promise.all([awkward.stop(), current.stop()]);
  await assert.rejects(fetch(`${current.home}/readme.html`));
});
