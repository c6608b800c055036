// Renders notes with the product's synthesiser, and measures the result.
import { below, seedRandom } from '../../components/core/random.js';
import { synthesise } from '../../components/page/synthesiser.js';

/** The rate that the coefficients of `K_WEIGHTING` are for. */
const RATE = 48_000;

/** About as long as the ear sums a sound over. The standard's 0.4 s would underrate a blip. */
const WINDOW = 0.2 * RATE;

/** The two filters of ITU-R BS.1770, each as b0, b1, b2, a1, a2. */
const K_WEIGHTING = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];

function highPass(hertz, q) {
  const angle = (2 * Math.PI * hertz) / RATE;
  const [cos, alpha] = [Math.cos(angle), Math.sin(angle) / (2 * q)];
  return [(1 + cos) / 2, -1 - cos, (1 + cos) / 2, -2 * cos, 1 - alpha].map((c) => c / (1 + alpha));
}

/** A phone's speaker: a Butterworth filter that falls by 24 dB an octave below 200 Hz. */
const SMALL_SPEAKER = [highPass(200, 0.5412), highPass(200, 1.3066)];

function filter(samples, [b0, b1, b2, a1, a2]) {
  let [first, second] = [0, 0];
  return samples.map((input) => {
    const output = b0 * input + first;
    first = b1 * input - a1 * output + second;
    second = b2 * input - a2 * output;
    return output;
  });
}

function loudestWindow(weighted) {
  let [energy, most] = [0, 0];
  weighted.forEach((sample, index) => {
    energy += sample ** 2 - (index < WINDOW ? 0 : weighted[index - WINDOW] ** 2);
    most = Math.max(most, energy);
  });
  return -0.691 + 10 * Math.log10(most / WINDOW);
}

/** In dB of full scale. */
export const peakOf = (samples) =>
  20 * Math.log10(samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0));

/** In LUFS, of one channel. */
export function loudnessOf(samples) {
  const weighted = K_WEIGHTING.reduce(filter, samples);
  return {
    headphones: loudestWindow(weighted),
    phone: loudestWindow(SMALL_SPEAKER.reduce(filter, weighted)),
  };
}

export const sineWave = (hertz) =>
  Float32Array.from({ length: RATE }, (_, index) => Math.sin((2 * Math.PI * hertz * index) / RATE));

export async function render(notes) {
  const seconds = Math.max(...notes.map(([, duration, delay = 0]) => delay + duration));
  const audio = new OfflineAudioContext(1, Math.ceil((seconds + 0.05) * RATE), RATE);
  // The synthesiser's noise is then the same in every run.
  const [{ random }, state] = [Math, seedRandom('noise')];
  Math.random = () => below(state, 65_536) / 65_536;
  try {
    for (const note of notes) synthesise(audio, note);
  } finally {
    Math.random = random;
  }
  return (await audio.startRendering()).getChannelData(0);
}
