import { constants, crc32, inflateRawSync } from 'node:zlib';
import { FileFault } from '../problems/problem';
import { readRange } from './folder';
import type { ZipEntry } from './zip-index';

const LOCAL_HEADER = { length: 30, nameLengthAt: 26, extraLengthAt: 28 };
const STORED = 0;
const DEFLATED = 8;
/** Deflate can make what does not compress a little longer, but never by this much. */
const MOST_GROWTH = { share: 0.25, bytes: 1024 };

export function isKnownMethod({ method }: ZipEntry): boolean {
  return method === STORED || method === DEFLATED;
}

/** Unpacks one file, and never more of it than the zip's index declares. */
export function readZipEntry(zipPath: string, entry: ZipEntry): Buffer {
  const { offset, packedSize, size } = entry;
  const header = readRange(zipPath, offset, LOCAL_HEADER.length);
  if (header.length < LOCAL_HEADER.length) throw damaged();
  if (packedSize > size * (1 + MOST_GROWTH.share) + MOST_GROWTH.bytes) throw understated();

  const skipped =
    header.readUInt16LE(LOCAL_HEADER.nameLengthAt) + header.readUInt16LE(LOCAL_HEADER.extraLengthAt);
  const stored = readRange(zipPath, offset + LOCAL_HEADER.length + skipped, packedSize);
  const bytes = entry.method === STORED ? stored : inflate(stored, size);
  if (bytes.length !== size || crc32(bytes) !== entry.checksum) throw damaged();
  return bytes;
}

function inflate(stored: Buffer, size: number): Buffer {
  try {
    const room = size + 1;
    return inflateRawSync(stored, {
      maxOutputLength: room,
      chunkSize: Math.max(room, constants.Z_MIN_CHUNK),
    });
  } catch (cause) {
    throw cause instanceof RangeError ? understated() : damaged();
  }
}

function understated(): FileFault {
  return new FileFault('too-large', 'This file unpacks to more than the zip says that it holds.');
}

function damaged(): FileFault {
  return new FileFault('not-a-pack', 'The zip is damaged at this file. Download it, or make it, again.');
}
