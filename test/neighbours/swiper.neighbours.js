import assert from 'node:assert/strict';
import { test } from 'node:test';
import { markup, SCRIPT, until } from '../host-pages/games.js';
import { open } from '../support/page.js';
import { testControls } from './controls.js';
import { handOf } from './hands.js';
import { library } from './libraries.js';

/** The game is on the middle slide, so that the carousel could turn either way. */
const carousel = (game) => `${SCRIPT}
  ${library('swiper/swiper-bundle.min.css')}${library('swiper/swiper-bundle.min.js')}
  <div class="swiper"><div class="swiper-wrapper">
    <div class="swiper-slide">Before</div>
    <div class="swiper-slide"><h2>Play</h2>${game}</div>
    <div class="swiper-slide">After</div>
  </div></div>
  <script>
    window.heard = [];
    const note = (name) => () => heard.push(name);
    window.swiper = new Swiper('.swiper', { initialSlide: 1, keyboard: true, mousewheel: true });
    for (const name of ['slideChange', 'sliderFirstMove']) swiper.on(name, note(name));
  </script>`;

const assertStill = async (page) => assert.deepEqual(await page.evaluate('heard'), []);

for (const [by, touch] of [
  ['mouse', false],
  ['touch', true],
]) {
  const openSlide = (game, options) => open(carousel(game), { touch, ...options });

  testControls(`in a Swiper slide by ${by}`, openSlide, { checkHost: assertStill });

  test(`Swiper still turns by ${by} beside a game`, async () => {
    const visit = await openSlide(markup('game-2048'));
    const hand = handOf(visit);
    const { x, y, width } = await visit.page.getByRole('heading', { name: 'Play' }).boundingBox();
    await hand.pull({ x: x + width * 0.9, y: y + 10 }, 'left', width * 0.8);
    await hand.up();
    await until(() => visit.page.evaluate('swiper.activeIndex === 2'));
  });
}
