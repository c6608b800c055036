// A runner's own cast, backdrop, sounds and words, from the configurator to each route.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createGame } from '../../components/engine.js';
import { looks } from '../../integrations/configurator/looks.js';
import { fromRoot } from '../../scripts/project.js';
import { complaints, until } from '../host-pages/games.js';
import { open, server, visit } from '../support/page.js';
import { configure } from './configure.js';
import { AWKWARD } from './designs.js';
import { download } from './download.js';
import { play } from './play.js';
import { silence } from '../support/silence.js';
import { address } from './site.js';

const TAG = 'south-park-run';
const SHARED = { 'access-control-allow-origin': '*' };
const runnerLooks = looks.filter(({ game }) => game === TAG);

/** Fails unless the game has the look's backdrop, and each layer of it is a picture. */
async function assertWears(game, { texts }) {
  const seen = await game.evaluate(async ({ options: { backdrop, herd }, errors }) => {
    await Promise.all(backdrop.map((src) => Object.assign(new Image(), { src }).decode()));
    return [backdrop.join(', '), herd.join(', '), ...errors];
  });
  assert.deepEqual(seen, [texts.backdrop, texts.herd]);
}

test('there are three looks for the runner', () => assert.equal(runnerLooks.length, 3));

for (const look of runnerLooks) {
  test(`the bot's moves win ${look.name}, as pasted into a page`, async () => {
    const { choose, fill, copy } = await configure(TAG);
    await choose(look.name);
    await fill('seed', 'look');
    const pasted = await open(await copy('HTML'));
    const game = pasted.page.locator(TAG);
    await game.locator('[part~=start]').waitFor();
    await assertWears(game, look);
    const run = createGame(TAG, await game.evaluate(({ options }) => options));
    while (!run.state.over) {
      const action = run.hint();
      if (action) run.input(action);
      run.tick();
    }
    assert.ok(run.state.collected > 0);
    await game.evaluate((element, recording) => element.watch(recording), run.recording);
    await game.getByRole('button', { name: 'Watch', exact: true }).click();
    await game.getByRole('slider').press('End');
    await until(() => game.evaluate(({ state }) => state.status === 'won'));
    assert.equal(await game.evaluate(({ state }) => state.score), run.state.score);
    assert.deepEqual(complaints(pasted), []);
  });

  test(`${look.name} survives every form of the code`, async () => {
    const site = await configure(TAG);
    const { page, form, choose, copy, fill } = site;
    await choose(look.name);
    const html = await copy('HTML');
    for (const format of ['HTML', 'iframe', 'WordPress', 'Link']) {
      const copied = await copy(format);
      assert.doesNotMatch(await form.locator('.output').innerText(), /too long/);
      await choose("Reset this game's settings");
      await fill('paste', copied);
      assert.equal(await copy('HTML'), html, format);
    }
    await page.reload();
    assert.equal(await copy('HTML'), html);
    const link = await copy('Link');
    const { home } = await download(site, look.name);
    for (const url of [link, `${home}index.html`]) {
      const shown = await visit(url);
      await play(shown.page, shown.page.locator(TAG));
      await assertWears(shown.page.locator(TAG), look);
      assert.deepEqual([await shown.page.title(), complaints(shown)], [look.texts.heading, []]);
    }
  });
}

test('a runner’s look leaves neither its rules nor its cast in the next', async () => {
  const { choose, code } = await configure(TAG);
  await choose('Moon base');
  const alone = await code();
  await choose('Jungle');
  assert.match(await code(), /difficulty="easy" throwing="off" rescue="off"/);
  await choose('Moon base');
  assert.equal(await code(), alone);
});

test('files are shrunk to suit a face or a backdrop, and a removed face leaves no gap', async () => {
  const { page, form, panel, fill, choose, code, preview } = await configure(TAG);
  await panel('Name and pieces');
  await fill('herd', '🐈, 🐕, 🐇');
  await choose('Herd: remove number 2');
  assert.match(await code(), /herd="🐈, 🐇"/);

  // Grain makes it harder to compress than a photograph.
  const noise = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1600, height: 700 });
    const pixels = new ImageData(1600, 700);
    pixels.data.set(pixels.data.map((_, at) => (at % 4 < 3 ? 100 + Math.random() * 60 : 255)));
    canvas.getContext('2d').putImageData(pixels, 0, 0);
    return canvas.toDataURL().split(',')[1];
  });
  const photo = { name: 'photo.png', mimeType: 'image/png', buffer: Buffer.from(noise, 'base64') };
  await form.getByLabel('Choose a picture for Hero').setInputFiles(photo);
  await form.getByLabel('Add pictures for Backdrop').setInputFiles(Array(4).fill(photo));
  await form.locator('.scenery .chip img').nth(3).waitFor();
  const [hero, ...layers] = await preview.evaluate(({ options: { hero, backdrop } }) =>
    Promise.all(
      [hero, ...backdrop].map(async (src) => {
        const picture = Object.assign(new Image(), { src });
        await picture.decode();
        return picture.width;
      }),
    ),
  );
  assert.deepEqual([hero, layers.map((width) => width > 400)], [256, Array(4).fill(true)]);
  await fill('backdrop', 'icon.svg\nicon.svg?near');
  assert.match(await code(), /backdrop="icon.svg, icon.svg\?near"/);
});

test('the zip has a copy of each sound, and one that does not load here stays in the code', async () => {
  const site = await configure(TAG);
  const { form, panel, fill, note, code } = site;
  await panel('Features');
  await form.locator('[name=sound][value=on]').check();
  await panel('Your own sounds');
  await fill('music', server.add('/tune.wav', silence(), SHARED));
  await fill(
    'sound-win',
    server.add('/cheer', silence(), { ...SHARED, 'content-type': 'audio/x-wav' }),
  );
  await fill('sound-lose', '/sounds/sigh.mp3');
  await site.preview.scrollIntoViewIfNeeded();
  assert.match(await note('sound-lose', 'remark'), /^\/sounds\/sigh.mp3 did not load here/);
  assert.match(await code(), /sound-lose="\/sounds\/sigh.mp3"/);

  const { paths, home, said } = await download(site, 'sounds');
  assert.deepEqual(
    paths.filter((path) => path.startsWith('sounds')),
    ['sounds/1.wav', 'sounds/3.wav'],
  );
  assert.match(said, /without \/sounds\/sigh.mp3/);
  const { page, requests } = await visit(`${home}index.html`, { offline: true });
  await play(page, page.locator(TAG));
  await until(() => requests.includes(`${home}sounds/3.wav`));
  const errors = await page.locator(TAG).evaluate((game) => game.errors);
  assert.deepEqual(
    errors.filter((error) => !error.startsWith('sound-lose')),
    [],
  );
});

test('a sound can be tried while the game is silent, and one that fails gets a remark', async () => {
  const { form, panel, fill, note } = await configure(TAG);
  await panel('Your own sounds');
  const player = form.getByLabel('Listen to Music');
  await fill('music', '/none.mp3');
  await player.press('Space');
  assert.match(await note('music', 'remark'), /^\/none.mp3 did not load here/);
  await fill('music', server.add('/tune.wav', silence()));
  await player.press('Space');
  await until(() => player.evaluate(({ currentTime }) => currentTime > 0));
});

test('the author’s rules show in the help, outlast a look and are pasted back', async () => {
  const { panel, fill, choose, copy, preview } = await configure(TAG);
  await panel('Prize');
  await fill('help_text', AWKWARD);
  await choose('Beach');
  await preview.locator('[part~=board]').press('?');
  await preview.getByText(AWKWARD).waitFor();
  const html = await copy('HTML');
  await choose("Reset this game's settings");
  await fill('paste', html);
  assert.equal(await copy('HTML'), html);
});

test('no route speaks of cows that are not there', async () => {
  const site = await configure(TAG);
  const { fill, copy } = site;
  for (const [settings, title] of [
    ['herd="🐈"', 'Run for It!'],
    ['herd-name="cattle"', 'Run for It!'],
    ['position="..*#"', 'Run for It!'],
    ['position="..*c"', 'Moo-ve It!'],
  ]) {
    await fill('paste', `[arcade runner ${settings}]`);
    assert.ok((await copy('HTML')).includes(`${title} plays here`), settings);
    assert.ok((await copy('iframe')).includes(`title="${title}"`), settings);
    const { page } = await visit(await copy('Link'));
    await page.getByRole('heading', { name: title, exact: true }).waitFor();
    assert.equal(await page.title(), title);
    await page.close();
  }
  await fill('paste', '[arcade runner herd="🐈" lang="de"]');
  const { page } = await visit(`${(await download(site, 'cats')).home}index.html`);
  assert.doesNotMatch(await page.title(), /Muh|Moo|Run for/);
  await page.getByRole('heading', { name: await page.title(), exact: true }).waitFor();
});

test('an address takes a pack of courses as they are typed, with pictures and sounds beside the page', async () => {
  const beforeLoad = async (page) => {
    await page.route('**/art/*', (route) =>
      route.fulfill({
        contentType: 'image/svg+xml',
        body: readFileSync(fromRoot('demo/icon.svg')),
      }),
    );
    await page.route('**/tune.wav*', (route) => route.fulfill({ body: silence() }));
  };
  const shared =
    'game=runner&speed=4&sound=on&music=tune.wav?utm_source=a&hero=art/rex.svg&backdrop=art/far.svg,art/near.svg';
  const shown = await visit(
    `${address}embed.html?${shared}&1.position=#.*/...&2.position=..#C/F..#&sky=#123456`,
    { beforeLoad },
  );
  const { page, requests } = shown;
  assert.equal(await page.title(), 'Run for It!');
  await page.locator('[part~=start]:visible').click();
  await page.getByRole('button', { name: 'Level 1, won' }).waitFor();
  const levels = await page
    .locator(TAG)
    .evaluateAll((games) =>
      games.map(({ options, style, errors }) => [
        options.position,
        style.getPropertyValue('--arcade-sky'),
        ...errors,
      ]),
    );
  assert.deepEqual(levels, [
    ['#.*/...', '#123456'],
    ['..#C/F..#', '#123456'],
  ]);
  for (const path of ['art/rex.svg', 'art/far.svg', 'art/near.svg', 'tune.wav?utm_source=a'])
    assert.ok(requests.includes(address + path), path);
  assert.deepEqual(complaints(shown), []);
});
