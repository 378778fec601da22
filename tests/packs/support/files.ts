import { readFileSync } from 'node:fs';
import path from 'node:path';
import { constants, crc32, deflateRawSync, deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { ROOT } from '../../support/folders';

export type Files = Record<string, unknown>;

export const EEL = { id: 'eel', name: 'Cave Eel', type: 'basic', hp: [10, 14], damage: [3, 6] };

export function manifest(id: string, fields: object = {}) {
  return { format: 1, id, name: `The ${id}`, version: '1.0.0', ...fields };
}

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
}

/** A pack in a folder that is named as its id. */
export function pack(id: string, files: Files = {}, fields: object = {}) {
  return under(id, { 'pack.json': manifest(id, fields), ...files });
}

export function bytesOf(content: unknown) {
  if (content instanceof Uint8Array) return content;
  return Buffer.from(typeof content === 'string' ? content : JSON.stringify(content, null, 2));
}

export function zip(files: Files) {
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)]))),
  );
}

/** A black image. */
export function png(width: number, height: number) {
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([bigEndian(data.length), body, bigEndian(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([bigEndian(width), bigEndian(height), Buffer.from([8, 0, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.alloc((width + 1) * height))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

function bigEndian(value: number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** A pack whose one content file unpacks to `megabytes` of spaces, while the index claims `claimedBytes`. */
export function zipBomb(megabytes: number, claimedBytes = megabytes * 2 ** 20) {
  const block = deflateRawSync(Buffer.alloc(2 ** 20, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const stream = Buffer.concat([...Array(megabytes).fill(block), deflateRawSync('')]);
  // Stored as it is, and then relabelled as deflated, so that the test never holds the unpacked bytes.
  const files = { 'pack.json': bytesOf(manifest('bomb')), 'monsters/bomb.json': stream };
  const archive = Buffer.from(zipSync(files, { level: 0 }));
  const indexEntry = archive.lastIndexOf('PK\x01\x02', undefined, 'latin1');
  archive.writeUInt16LE(8, indexEntry + 10);
  archive.writeUInt32LE(claimedBytes, indexEntry + 24);
  return archive;
}

/** A whole dungeon in one file, which must load for good exactly as it is. */
export function exampleDungeon() {
  return readFileSync(path.join(ROOT, 'tests/fixtures/packs/ossuary.json'));
}
