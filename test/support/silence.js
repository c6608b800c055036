const RATE = 8000;

/** A WAV file of a second's silence. */
export function silence() {
  const file = Buffer.alloc(44 + RATE, 128);
  file.write('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x01\0\x08\0data', 'latin1');
  for (const [at, value] of Object.entries({ 4: 36 + RATE, 24: RATE, 28: RATE, 40: RATE }))
    file.writeUInt32LE(value, Number(at));
  return file;
}
