import { inMegabytes, LIMITS } from '../limits';
import { FileFault } from '../problems/problem';
import type { PackFile } from '../sources/source';
import type { Media, MediaFormat } from './format';

/** Begins every page of an Ogg file: four letters and the format's version. */
const PAGE_MARK = 'OggS\0';
/** Places in a page's header, as RFC 3533 lays it out. */
const PAGE = { samplesSoFar: 6, segmentCount: 26, segments: 27 };
const CODEC_HEADER_BYTES = 16;
const OPUS_HERTZ = 48_000;

function streamOf(bytes: Buffer): { channels: number; hertz: number } | undefined {
  if (!bytes.toString('latin1', 0, PAGE_MARK.length).startsWith(PAGE_MARK)) return undefined;
  const header = bytes.subarray(PAGE.segments + (bytes[PAGE.segmentCount] ?? 0));
  if (header.length < CODEC_HEADER_BYTES) return undefined;
  const codec = header.toString('latin1', 0, CODEC_HEADER_BYTES);
  if (codec.startsWith('\x01vorbis'))
    return { channels: header.readUInt8(11), hertz: header.readUInt32LE(12) };
  return codec.startsWith('OpusHead') ? { channels: header.readUInt8(9), hertz: OPUS_HERTZ } : undefined;
}

/** By its whole pages, so that a file which was cut short is as long as what is left of it. */
function sampleCount(bytes: Buffer): number {
  let samples = 0;
  for (let at = 0; at + PAGE.segments <= bytes.length;) {
    if (bytes.toString('latin1', at, at + PAGE_MARK.length) !== PAGE_MARK) break;
    const body = at + PAGE.segments + bytes.readUInt8(at + PAGE.segmentCount);
    const end = bytes.subarray(at + PAGE.segments, body).reduce((sum, size) => sum + size, body);
    if (end > bytes.length) break;
    samples = Math.max(samples, Number(bytes.readBigInt64LE(at + PAGE.samplesSoFar)));
    at = end;
  }
  return samples;
}

function readSound(file: PackFile): Media | undefined {
  if (file.size > LIMITS.soundBytes) {
    const limit = inMegabytes(LIMITS.soundBytes);
    throw new FileFault('too-large', `This sound is ${inMegabytes(file.size)}, and the limit is ${limit}.`);
  }

  const bytes = file.read();
  const stream = streamOf(bytes);
  if (!stream?.hertz) return undefined;
  const seconds = Math.ceil(sampleCount(bytes) / stream.hertz);
  if (seconds === 0) throw new FileFault('invalid-value', 'This sound is empty or cut short. Save it again.');
  // The page unpacks a sound whole, so it is these two that bound its memory.
  if (seconds > LIMITS.soundSeconds)
    throw new FileFault(
      'too-large',
      `This sound lasts ${seconds} s, and the limit is ${LIMITS.soundSeconds} s.`,
    );
  if (stream.channels > LIMITS.soundChannels)
    throw new FileFault(
      'too-large',
      `This sound has ${stream.channels} channels. Save it as mono or stereo.`,
    );
  return { bytes, mimeType: 'audio/ogg' };
}

export const SOUND: MediaFormat = {
  folder: 'sounds',
  noun: 'sound',
  usualName: /\.(og[ga]|opus)$/i,
  extension: '.ogg',
  description: 'an Ogg Vorbis or Ogg Opus sound',
  read: readSound,
};
