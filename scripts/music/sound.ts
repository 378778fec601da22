export interface Sound {
  readonly sampleRate: number;
  readonly channels: readonly Float32Array[];
}

const FRAME_SECONDS = 0.25;
/** A quarter of a semitone apart, from A3 to A6, where the tunes lie. */
const BANDS = Array.from({ length: 144 }, (_, band) => 220 * 2 ** (band / 48));

function decibels(amplitude: number): number {
  return 20 * Math.log10(amplitude);
}

export function peakOf({ channels }: Sound): number {
  return decibels(
    Math.max(...channels.map((samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0))),
  );
}

/** The root mean square. */
export function levelOf({ channels }: Sound): number {
  const powers = channels.map(
    (samples) => samples.reduce((sum, each) => sum + each * each, 0) / samples.length,
  );
  return decibels(Math.sqrt(powers.reduce((sum, power) => sum + power, 0) / powers.length));
}

/** How much of one frequency a frame holds, by Goertzel's recurrence. */
function strengthAt(frame: Float32Array, cyclesPerSample: number): number {
  const turn = 2 * Math.cos(2 * Math.PI * cyclesPerSample);
  let last = 0;
  let before = 0;
  for (let at = 0; at < frame.length; at++) {
    const next = (frame[at] ?? 0) + turn * last - before;
    before = last;
    last = next;
  }
  return Math.sqrt(Math.max(0, last * last + before * before - turn * last * before));
}

export function spectrogramOf({ sampleRate, channels }: Sound): number[] {
  const size = FRAME_SECONDS * sampleRate;
  const taper = Float32Array.from({ length: size }, (_, at) => Math.sin((Math.PI * at) / size) ** 2);
  return Array.from({ length: Math.floor((channels[0]?.length ?? 0) / size) }).flatMap((_, index) => {
    const frame = taper.map(
      (weight, at) => weight * channels.reduce((sum, samples) => sum + (samples[index * size + at] ?? 0), 0),
    );
    return BANDS.map((hertz) => strengthAt(frame, hertz / sampleRate));
  });
}

/** One less the cosine between two spectrograms: 0 for the same sound at any volume, and 1 for nothing in common. */
export function differenceOf(first: readonly number[], second: readonly number[]): number {
  const dot = (a: readonly number[], b: readonly number[]): number =>
    a.reduce((sum, each, at) => sum + each * (b[at] ?? 0), 0);
  return 1 - dot(first, second) / Math.sqrt(dot(first, first) * dot(second, second));
}

/** With 32-bit floating samples, so that a sound which clips is kept as it is. */
export function toWave({ sampleRate, channels }: Sound): Buffer {
  const [length, frameBytes] = [channels[0]?.length ?? 0, channels.length * 4];
  const file = Buffer.alloc(44 + length * frameBytes);
  file.write('RIFF....WAVEfmt ', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(3, 20);
  file.writeUInt16LE(channels.length, 22);
  file.writeUInt32LE(sampleRate, 24);
  file.writeUInt32LE(sampleRate * frameBytes, 28);
  file.writeUInt16LE(frameBytes, 32);
  file.writeUInt16LE(32, 34);
  file.write('data', 36);
  file.writeUInt32LE(length * frameBytes, 40);
  channels.forEach((samples, channel) =>
    samples.forEach((sample, at) => file.writeFloatLE(sample, 44 + at * frameBytes + channel * 4)),
  );
  return file;
}
