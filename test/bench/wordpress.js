// Usage: npm run bench:wordpress
// Times the plugin's list against a REST route that does nothing, in turns, on a throw-away WordPress.
import { writeFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { fromRoot } from '../../scripts/project.js';
import { played } from '../leaderboard/games.js';
import { visitor } from '../servers/support.js';
import { startWordPress, VERSIONS } from '../wordpress/site.js';

const LINES = 100_000;
const ROUNDS = 300;
const TO_WARM_UP = 50;

const EMPTY_ROUTE = `<?php add_action('rest_api_init', fn() => register_rest_route('bench/v1', '/empty',
  array('callback' => fn() => array(), 'permission_callback' => '__return_true')));`;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function install(site) {
  const files = unzipSync(readFileSync(fromRoot('dist/arcade-elements-wordpress.zip')));
  for (const [name, bytes] of Object.entries(files)) {
    const path = join(site.files, 'wp-content/plugins', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  site.php(`update_option('active_plugins', array('arcade-elements/arcade-elements.php'));
    add_option('arcade_elements_has_list', true);`);
  site.addPlugin(EMPTY_ROUTE);
}

/** So many players with a line each, and ties among them. The one who began the list is last. */
function fill(site, list, { recording }) {
  const crowd = `FROM seq_2_to_${LINES}`;
  const score = '10000 + seq * 7919 % 50000';
  site.sql(`INSERT INTO wp_arcade_players (id, name) SELECT seq, CONCAT('Player ', seq) ${crowd}`);
  site.sql(`INSERT INTO wp_arcade_lines (id, list, player, score, day, posted, print, recording, verdict)
    SELECT seq, '${list}', seq, ${score}, '2027-01-01', 0, seq, '${recording}', 'passed' ${crowd}`);
  for (const span of ['all', '2027-01-01', 'week 2026-12-28']) {
    site.sql(`INSERT INTO wp_arcade_standings (player, list, span, score, seniority)
      SELECT seq, '${list}', '${span}', ${score}, -CAST(seq AS SIGNED) ${crowd}`);
  }
}

for (const version of VERSIONS) {
  const site = await startWordPress({ version });
  try {
    install(site);
    const server = { address: `${site.home}/index.php?rest_route=/arcade-elements` };
    const [last, reader] = [visitor(server, 'Last'), visitor(server)];
    fill(site, (await last.post(played(1))).list, played(1));
    const { rows, you } = await last.read();
    if (rows.length !== 10 || you.rank !== null)
      throw new Error('The list is not as it should be.');

    const requests = {
      'An empty route': async () =>
        (await fetch(`${site.home}/index.php?rest_route=/bench/v1/empty`)).json(),
      'The top ten': () => reader.read(),
      'The top ten, and a place past the 10,000th': () => last.read(),
    };
    const times = Object.keys(requests).map(() => []);
    for (let round = -TO_WARM_UP; round < ROUNDS; round++) {
      for (const [index, request] of Object.values(requests).entries()) {
        const began = performance.now();
        await request();
        if (round >= 0) times[index].push(performance.now() - began);
      }
    }
    console.log(`WordPress ${site.php('echo $wp_version;')}, ${LINES.toLocaleString('en')} lines`);
    for (const [index, name] of Object.keys(requests).entries()) {
      const [ms, share] = [median(times[index]), median(times[index]) / median(times[0])];
      console.log(`  ${name}: ${ms.toFixed(1)} ms, ${share.toFixed(2)} times the empty route`);
    }
  } finally {
    await site.stop();
  }
}
