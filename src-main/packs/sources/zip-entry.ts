import { closeSync, openSync, readSync } from 'node:fs';
import { constants, crc32, inflateRawSync } from 'node:zlib';
import type { Entry } from 'yauzl';
import { FileFault } from '../problems/problem';

const LOCAL_HEADER = { length: 30, nameLengthAt: 26, extraLengthAt: 28 };
const STORED = 0;
/** Deflate can make what does not compress a little longer, but never by this much. */
const MOST_GROWTH = { share: 0.25, bytes: 1024 };

export function readRange(path: string, start: number, length: number): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const bytes = Buffer.alloc(length);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, start));
  } finally {
    closeSync(descriptor);
  }
}

/** Unpacks one file, and never more of it than the zip's index declares. yauzl can only do so by a stream. */
export function readZipEntry(zipPath: string, entry: Entry): Buffer {
  const { relativeOffsetOfLocalHeader: offset, compressedSize, uncompressedSize } = entry;
  const header = readRange(zipPath, offset, LOCAL_HEADER.length);
  if (header.length < LOCAL_HEADER.length) throw damaged();
  if (compressedSize > uncompressedSize * (1 + MOST_GROWTH.share) + MOST_GROWTH.bytes) throw understated();

  const skipped =
    header.readUInt16LE(LOCAL_HEADER.nameLengthAt) + header.readUInt16LE(LOCAL_HEADER.extraLengthAt);
  const stored = readRange(zipPath, offset + LOCAL_HEADER.length + skipped, compressedSize);
  const bytes = entry.compressionMethod === STORED ? stored : inflate(stored, uncompressedSize);
  if (bytes.length !== uncompressedSize || crc32(bytes) !== entry.crc32) throw damaged();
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
