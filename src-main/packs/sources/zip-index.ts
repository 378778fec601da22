import { isUtf8 } from 'node:buffer';
import { stat } from 'node:fs/promises';
import { LIMITS } from '../limits';
import { readRange } from './folder';
import { tooManyFiles } from './source';

/** What a zip's index says of one file. fflate writes zips, but on reading it checks no sum and bounds no size. */
export interface ZipEntry {
  /** Where it is not UTF-8, each byte outside ASCII is written like %B6. */
  readonly name: string;
  readonly isNameMisread: boolean;
  readonly isEncrypted: boolean;
  readonly isLink: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packedSize: number;
  readonly offset: number;
}

/** An index also lists folders, and on macOS a shadow of each file. */
const MOST_ENTRIES = 3 * LIMITS.packFiles;
const LARGEST_INDEX = MOST_ENTRIES * 1024;
/** The record that ends a zip, with the longest comment and the zip64 records before it. */
const LONGEST_TAIL = 0xffff + 22 + 20 + 56;
const ENTRY = { mark: 'PK\x01\x02', length: 46 };
const EXTRA_FIELD = { zip64: 0x0001, unicodeName: 0x7075 };
const SEE_ZIP64 = 0xffffffff;
const UNIX_FILE_TYPE = { mask: 0o170000, link: 0o120000 };

/** Reads the index alone. Throws where it is cut off or damaged. */
export async function readZipIndex(path: string): Promise<ZipEntry[]> {
  const { count, start, length } = findIndex(path, (await stat(path)).size);
  if (count > MOST_ENTRIES) throw tooManyFiles();
  let rest = readRange(path, start, Math.min(length, LARGEST_INDEX));
  return Array.from({ length: count }, () => {
    if (rest.toString('latin1', 0, 4) !== ENTRY.mark) throw new Error('The index is damaged.');
    const nameEnd = ENTRY.length + rest.readUInt16LE(28);
    const extraEnd = nameEnd + rest.readUInt16LE(30);
    const extras = extraFieldsOf(rest.subarray(nameEnd, extraEnd));
    const entry = entryOf(rest, rest.subarray(ENTRY.length, nameEnd), extras);
    rest = rest.subarray(extraEnd + rest.readUInt16LE(32));
    return entry;
  });
}

function findIndex(path: string, size: number): { count: number; start: number; length: number } {
  const tail = readRange(path, Math.max(0, size - LONGEST_TAIL), LONGEST_TAIL);
  const end = tail.lastIndexOf('PK\x05\x06', undefined, 'latin1');
  if (end < 0) throw new Error('The index is missing.');
  if (tail.toString('latin1', end - 20, end - 16) !== 'PK\x06\x07') {
    const record = tail.subarray(end);
    return {
      count: record.readUInt16LE(10),
      length: record.readUInt32LE(12),
      start: record.readUInt32LE(16),
    };
  }
  const record = readRange(path, wideAt(tail, end - 12), 56);
  return { count: wideAt(record, 32), length: wideAt(record, 40), start: wideAt(record, 48) };
}

function wideAt(bytes: Buffer, offset: number): number {
  return Number(bytes.readBigUInt64LE(offset));
}

function extraFieldsOf(bytes: Buffer): Map<number, Buffer> {
  const fields = new Map<number, Buffer>();
  for (let at = 0; at + 4 <= bytes.length; at += 4 + bytes.readUInt16LE(at + 2)) {
    fields.set(bytes.readUInt16LE(at), bytes.subarray(at + 4, at + 4 + bytes.readUInt16LE(at + 2)));
  }
  return fields;
}

function entryOf(header: Buffer, writtenName: Buffer, extras: ReadonlyMap<number, Buffer>): ZipEntry {
  const wide = extras.get(EXTRA_FIELD.zip64);
  let widened = 0;
  const figureAt = (offset: number): number => {
    const figure = header.readUInt32LE(offset);
    return wide && figure === SEE_ZIP64 ? wideAt(wide, 8 * widened++) : figure;
  };

  // The flag that a name is UTF-8 is no guide: macOS leaves it out.
  const name = extras.get(EXTRA_FIELD.unicodeName)?.subarray(5) ?? writtenName;
  const isNameMisread = !isUtf8(name);
  return {
    name: isNameMisread ? escapeBytes(name) : name.toString('utf8'),
    isNameMisread,
    isEncrypted: (header.readUInt16LE(8) & 1) === 1,
    isLink: (header.readUInt16LE(40) & UNIX_FILE_TYPE.mask) === UNIX_FILE_TYPE.link,
    method: header.readUInt16LE(10),
    checksum: header.readUInt32LE(16),
    size: figureAt(24),
    packedSize: figureAt(20),
    offset: figureAt(42),
  };
}

function escapeBytes(name: Buffer): string {
  return name
    .toString('latin1')
    .replace(/\P{ASCII}/gu, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}
