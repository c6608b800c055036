/** One synthesised sound. Times are in seconds; for noise, the pitch is that of its filter. */
export type Note = readonly [
  hertz: number,
  duration: number,
  delay?: number,
  endHertz?: number,
  wave?: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise',
  /** Relative to the usual loudness of 1. */
  volume?: number,
];

const LOUDNESS = 0.14;

/** One for the page, made at the first sound: browsers allow only a few. */
let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let sounding = 0;

function noiseSource(audio: BaseAudioContext): AudioBufferSourceNode {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.copyToChannel(
      noise.getChannelData(0).map(() => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
}

/** Schedules a note, and gives the source whose end is the note's. */
export function synthesise(
  audio: BaseAudioContext,
  [hertz, duration, delay = 0, endHertz = hertz, wave = 'triangle', volume = 1]: Note,
): AudioScheduledSourceNode {
  const start = audio.currentTime + delay;
  const end = start + duration;
  const tone =
    wave === 'noise' ? audio.createBiquadFilter() : new OscillatorNode(audio, { type: wave });
  const source = tone instanceof OscillatorNode ? tone : noiseSource(audio);
  const envelope = audio.createGain();
  if (source !== tone) source.connect(tone);
  tone.connect(envelope).connect(audio.destination);
  tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(endHertz, end);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(LOUDNESS * volume, start + 0.008)
    .exponentialRampToValueAtTime(0.001, end);
  source.start(start);
  source.stop(end);
  return source;
}

export function playNotes(notes: readonly Note[]): void {
  // Before any gesture the browser would hold the notes back, then play them all at once.
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  const audio = (context ??= new AudioContext());
  // The system may also have suspended it in the middle of a note, as on a screen lock.
  if (!sounding || audio.state !== 'running') audio.resume().catch(() => {});
  for (const note of notes) {
    sounding++;
    // A running context keeps the audio hardware awake even in silence.
    synthesise(audio, note).onended = () => --sounding || audio.suspend().catch(() => {});
  }
}
