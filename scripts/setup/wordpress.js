// Unpacks the WordPress of Debian's unstable suite into a cache, and installs nothing.
// Runs before anything is installed, so it and what it imports use only Node's own modules.
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fromRoot } from '../project.js';

export const CURRENT_THEME = 'twentytwentyfive';

const CACHE = fromRoot('node_modules/.cache/current-wordpress');
const KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';

/** Debian takes these out of WordPress, and leaves links to packages of their own. */
const LIBRARY = /^(libjs|libphp|node|php)-/;

const output = (command, args, cwd) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function debianMirror() {
  const args = ['indextargets', '--format', '$(REPO_URI)', 'Label: Debian'];
  const [mirror] = output('apt-get', args).split('\n');
  if (!mirror) throw new Error('apt knows no Debian mirror. Run apt-get update first.');
  return mirror;
}

/** Gives a function that runs one of apt's programs with all its state in `folder`. */
function aptIn(folder) {
  for (const name of ['lists/partial', 'cache', 'none']) {
    mkdirSync(join(folder, name), { recursive: true });
  }
  writeFileSync(
    join(folder, 'sources.list'),
    `deb [signed-by=${KEYRING}] ${debianMirror()} sid main\n`,
  );
  // The system's hooks would refresh the system's own caches.
  writeFileSync(
    join(folder, 'apt.conf'),
    `#clear APT::Update;
    APT::Update::Error-Mode "any";
    Dir::Etc::SourceList "${folder}/sources.list";
    Dir::Etc::SourceParts "${folder}/none";
    Dir::State::Lists "${folder}/lists";
    Dir::State::status "/dev/null";
    Dir::Cache "${folder}/cache";
    Dir::Cache::pkgcache "pkgcache.bin";\n`,
  );
  return (program, ...args) => output(program, ['-c', 'apt.conf', ...args], folder);
}

function withLibraries(apt, names) {
  const lines = apt('apt-cache', 'show', ...names).match(/(?<=^Depends: ).*/gm) ?? [];
  const needed = lines.flatMap((line) => line.split(', ').map((each) => each.split(/[ :]/)[0]));
  const all = new Set([...names, ...needed.filter((name) => LIBRARY.test(name))]);
  return all.size === names.length ? names : withLibraries(apt, [...all]);
}

/** An absolute link would lead to the system's older copy of what was unpacked. */
function keepLinksInside(root) {
  for (const link of output('find', [root, '-lname', '/*']).split('\n').filter(Boolean)) {
    const target = join(root, readlinkSync(link));
    if (!existsSync(target)) continue;
    rmSync(link);
    symlinkSync(target, link);
  }
}

/** Gives the folder of a whole WordPress with no links in it. */
function unpackIn(folder) {
  const apt = aptIn(folder);
  apt('apt-get', 'update');
  const names = withLibraries(apt, ['wordpress', `wordpress-theme-${CURRENT_THEME}`]);
  apt('apt-get', 'download', ...names);
  const [root, whole] = [join(folder, 'root'), join(folder, 'wordpress')];
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.deb'))) {
    output('dpkg', ['-x', file, root], folder);
  }
  keepLinksInside(root);
  output('cp', ['-rL', join(root, 'usr/share/wordpress'), whole]);
  return whole;
}

/** Gives the folder that holds it. Several processes may call this at once. */
export function ensureCurrentWordPress() {
  if (existsSync(CACHE)) return CACHE;
  console.error("Fetching WordPress from Debian's unstable suite.");
  mkdirSync(dirname(CACHE), { recursive: true });
  const scratch = mkdtempSync(`${CACHE}-`);
  try {
    renameSync(unpackIn(scratch), CACHE);
  } catch (error) {
    // Unless another process finished first.
    if (!existsSync(CACHE)) throw error;
  } finally {
    rmSync(scratch, { recursive: true });
  }
  return CACHE;
}
