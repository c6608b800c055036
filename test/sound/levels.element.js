import { expect } from '@open-wc/testing';
import { JINGLES, SWITCH, TICK } from '../../components/features/sound/index.js';
import { GAMES } from '../../components/games.js';
import { SOUNDS as SNAKE_SOUNDS } from '../../components/snake-game/sounds.js';
import { SOUNDS as RUNNER_SOUNDS } from '../../components/south-park-run/sounds.js';
import { delayed, listen } from './listen.js';
import { loudnessOf, peakOf, render, sineWave } from './meter.js';

/** In LUFS, on headphones and on a phone alike. */
const USUAL = -28;
/** For a tune, and a sound that comes with every move. */
const BACKGROUND = USUAL - 8;
const LEEWAY = 2;

/** In dB of full scale: the peak of one sound, and of all that sounds together. */
const SOUND_CEILING = -6;
const MIX_CEILING = -3;

/** The usual `speed` and the highest, at which sounds overlap most. */
const SPEEDS = [1, 4];

const range = (count) => [...Array(count).keys()];

const SEEDED = range(8).map((seed) => ({ seed: `${seed}`, skill: [0, 2, 4, 10][seed % 4] }));

/** Whichever way the first move goes, it merges. */
const merging = (value) => {
  const row = `${value} ${value} ${value}`;
  return { seed: '1', position: [row, row, row].join('/'), size: 3, goal: value * 4 };
};

/** Games that reach what a few seeded ones do not. */
const RARE = {
  'game-2048': range(18).map((rank) => merging(2 * 2 ** rank)),
  'threes-1536': range(18).map((rank) => merging(3 * 2 ** rank)),
  'snake-game': [{ seed: '1', skill: 10, goal: 6 }],
  'south-park-run': [
    { seed: '22', skill: 0, rescue: 'off', difficulty: 'hard' },
    { seed: '1', skill: 10, size: 20, collect: 60, settings: { herd: ['🐈'] } },
  ],
};

/** Where a game has a table of sounds, it shows whether the games played missed any. */
const TABLES = { 'snake-game': SNAKE_SOUNDS, 'south-park-run': RUNNER_SOUNDS };

/** What is wrong with each of some sounds, given as `[name, notes, loudness]`. */
async function faultsOf(sounds) {
  const faults = [];
  for (const [name, notes, target] of sounds) {
    const samples = await render(notes);
    const peak = peakOf(samples);
    if (!(peak <= SOUND_CEILING)) faults.push(`${name} peaks at ${peak.toFixed(1)} dB`);
    for (const [device, loudness] of Object.entries(loudnessOf(samples))) {
      if (Math.abs(loudness - target) <= LEEWAY) continue;
      faults.push(`${name} (${notes[0]}) is ${loudness.toFixed(1)} on ${device}, not ${target}`);
    }
  }
  return faults;
}

/** For each set of sounds that begin in one step, the fullest passage that leads up to it. */
function fullestPassages(games, speed) {
  const weight = (notes) => notes.reduce((sum, note) => sum + (note[5] ?? 1), 0);
  const passages = new Map();
  for (const moments of games) {
    const heard = moments.filter(({ notes }) => notes.length);
    for (const { time, sounds, tune } of heard) {
      const types = new Set(sounds.map(({ type }) => type));
      const name = [...types, ...(tune.length ? ['tune'] : [])].sort().join(' + ');
      const from = time - speed / 2;
      const notes = heard
        .filter((moment) => moment.time >= from && moment.time <= time + speed / 4)
        .flatMap((moment) => delayed(moment.notes, (moment.time - from) / speed));
      // A limit may be running out as well.
      notes.push(...delayed(TICK, 0.5));
      if (weight(notes) > weight(passages.get(name) ?? [])) passages.set(name, notes);
    }
  }
  return passages;
}

it('the meter reads a full sine wave as the standard does, and a phone loses the bass', () => {
  expect(peakOf(sineWave(997))).to.be.closeTo(0, 0.01);
  expect(loudnessOf(sineWave(997)).headphones).to.be.closeTo(-3.01, 0.05);
  const { headphones, phone } = loudnessOf(sineWave(100));
  expect(headphones - phone).to.be.closeTo(24, 1.5);
});

it('the sounds that all games share are even', async () => {
  const shared = Object.entries({ ...JINGLES, TICK, SWITCH });
  expect(await faultsOf(shared.map((sound) => [...sound, USUAL]))).to.deep.equal([]);
});

for (const [tag, rules] of Object.entries(GAMES)) {
  describe(`the sound of ${tag}`, () => {
    let games;

    before(async () => {
      const { presentation } = await import(`../../components/${tag}/presentation.ts`);
      games = [...SEEDED, ...(RARE[tag] ?? [])].map((given) => listen(rules, presentation, given));
    });

    it('is even, and quieter where it never stops', async () => {
      const moments = games.flat();
      const steps = moments.filter(({ stepped }) => stepped);
      const isConstant = (type) =>
        steps.every(({ sounds }) => sounds.some((sound) => sound.type === type));
      const found = new Map(
        moments.flatMap(({ sounds }) => sounds.map((sound) => [`${sound.notes}`, sound])),
      );
      const missed = Object.entries(TABLES[tag] ?? {}).filter(([, it]) => !found.has(`${it}`));
      expect(missed.map(([name]) => name)).to.deep.equal([]);
      expect(found.size).to.be.above(3);

      const sounds = [...found.values()].map(({ type, notes }) => [
        type,
        notes,
        isConstant(type) ? BACKGROUND : USUAL,
      ]);
      const longest = games.reduce((a, b) => (a.length > b.length ? a : b));
      const tune = longest.flatMap(({ time, tune }) => (time < 15 ? delayed(tune, time) : []));
      if (tune.length) sounds.push(['the tune', tune, BACKGROUND]);
      expect(await faultsOf(sounds)).to.deep.equal([]);
    });

    it('does not clip when it comes all together', async () => {
      for (const speed of GAMES[tag].tickTime ? SPEEDS : [1]) {
        const passages = fullestPassages(games, speed);
        expect(passages.size).to.be.above(1);
        for (const [name, notes] of passages) {
          expect(peakOf(await render(notes)), `${name} at speed ${speed}`).to.be.below(MIX_CEILING);
        }
      }
    });
  });
}
