import assert from 'node:assert/strict';

/** What each looks for in a script's tag, by its source or, for Cloudflare, its manual. */
const SIGNS = {
  'Rocket Loader and LiteSpeed Cache': /(?<!\ssrc=.*)\sdata-cfasync="false"/g,
  "WP Rocket's minifying": /data-no-minify=/g,
  "WP Rocket's delaying": /nowprocket/g,
  Autoptimize: /data-noptimize/g,
  'Jetpack Boost': /data-jetpack-boost="ignore"/g,
};

export function assertOptedOut(tag) {
  for (const [name, sign] of Object.entries(SIGNS))
    assert.equal(tag.match(sign)?.length, 1, `${name}: ${tag}`);
}
