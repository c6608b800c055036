/**
 * The attributes that ask speed plugins and proxies not to copy, join, move or delay a script.
 * They go first in its tag, as Cloudflare wants its own before `src`.
 */
export const OPT_OUTS = [
  // Cloudflare's Rocket Loader, and LiteSpeed Cache.
  'data-cfasync="false"',
  // WP Rocket's minifying, which looks for the `=`, and its delaying.
  'data-no-minify="1"',
  'data-nowprocket',
  // Autoptimize.
  'data-noptimize',
  'data-jetpack-boost="ignore"',
].join(' ');
