import { readFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { filesToShare, zipFiles } from '../../src-main/packs/authoring/archive';
import { presentScore } from '../../src-main/presentation';
import { ROOT } from '../support/folders';
import { EEL, manifest, png, under, zip } from './support/files';
import { load } from './support/packs';

const BELL = readFileSync(path.join(ROOT, 'mods/polar_night/sounds/bell.ogg'));

function packWith(entries: Record<string, unknown>) {
  return { 'pack.json': manifest('sea'), 'sounds/bell.ogg': BELL, 'art/cave.png': png(2, 2), ...entries };
}

const naming = (appear: string, files: object = {}) =>
  load(under('sea', packWith({ 'monsters/eel.json': { ...EEL, sounds: { appear } }, ...files })));

/** One Ogg page that holds one packet. Its checksum is left at 0, which the loader does not read. */
function page(samples: number, packet: Buffer) {
  const header = Buffer.alloc(28);
  header.write('OggS');
  header.writeBigInt64LE(BigInt(samples), 6);
  header.set([1, packet.length], 26);
  return Buffer.concat([header, packet]);
}

function opus(seconds: number, channels = 2) {
  const head = Buffer.alloc(19);
  head.write('OpusHead');
  head.set([1, channels], 8);
  return Buffer.concat([page(0, head), page(seconds * 48_000, Buffer.alloc(3))]);
}

describe('a sound', () => {
  it('is served by id from a folder or a zip, and is shared with its pack', async () => {
    const files = packWith({ 'monsters/eel.json': { ...EEL, sounds: { appear: 'sounds\\bell.ogg' } } });
    for (const loaded of [await load(under('sea', files)), await load({ 'sea.zip': zip(files) })]) {
      expect(loaded.found).toEqual([]);
      expect(loaded.registry.get('monster', 'sea:eel').sounds.appear).toBe('sea:sounds/bell.ogg');
      expect(loaded.readMedia('sea:sounds/bell.ogg')).toEqual({ bytes: BELL, mimeType: 'audio/ogg' });
      expect(loaded.readMedia('sea:sounds/../pack.json')).toBeUndefined();
      const shared = unzipSync(zipFiles(filesToShare(loaded.packs.find(({ id }) => id === 'sea')!)));
      expect(BELL.equals(shared['sounds/bell.ogg']!)).toBe(true);
    }
  });

  it.each([
    ['bell', 'unknown-sound', 'Did you mean "sounds/bell.ogg"?'],
    ['sounds/bel.ogg', 'unknown-sound', 'Did you mean "sounds/bell.ogg"?'],
    ['art/cave.png', 'unknown-sound', 'has no sound'],
    ['../bell.ogg', 'unsafe-path', 'Put the sound in sounds/'],
    ['sounds/Bell.ogg', 'file-case', 'is named "sounds/bell.ogg"'],
  ])('named %s gives %s', async (name, code, message) => {
    expect(await naming(name)).toMatchObject({ codes: [code], messages: [expect.stringContaining(message)] });
  });

  it.each([
    ['an MP3', Buffer.from('ID3\x04'.padEnd(200, '\0')), 'invalid-value', 'is not an Ogg Vorbis'],
    [
      'a film',
      page(0, Buffer.from('\x80theora'.padEnd(42, '\0'), 'latin1')),
      'invalid-value',
      'is not an Ogg Vorbis',
    ],
    ['empty', Buffer.alloc(0), 'invalid-value', 'is not an Ogg Vorbis'],
    ['cut short', BELL.subarray(0, 3000), 'invalid-value', 'cut short'],
    ['too long', opus(301), 'too-large', 'lasts 301 s'],
    ['for six speakers', opus(1, 6), 'too-large', 'mono or stereo'],
    ['too big', Buffer.concat([BELL], 17 * 1024 * 1024), 'too-large', 'the limit is 16 MB'],
  ])('that is %s is refused', async (_, bytes, code, message) => {
    const loaded = await naming('sounds/x.ogg', { 'sounds/x.ogg': bytes });
    expect(loaded).toMatchObject({ codes: [code], messages: [expect.stringContaining(message)] });
  });

  it('may be Opus, up to the limit', async () => {
    expect((await naming('sounds/x.opus', { 'sounds/x.opus': opus(300) })).found).toEqual([]);
  });
});

it('a backdrop is an image, and never an emblem or a sound', async () => {
  const codesOf = async (backdrop: string) =>
    (await load(under('sea', packWith({ 'themes/t.json': { id: 'deep', backdrop } })))).codes;
  expect(await codesOf('art/cave.png')).toEqual([]);
  expect(await codesOf('rat')).toEqual(['unknown-art']);
  expect(await codesOf('sounds/bell.ogg')).toEqual(['unknown-art']);
});

describe('music', () => {
  const piece = (notes: object, more = {}) => ({
    id: 'air',
    name: 'Air',
    tempo: 120,
    instruments: [{ id: 'flute' }, { id: 'harp' }],
    sections: [{ id: 'verse', notes }],
    ...more,
  });
  const composing = (music: object, files = {}) =>
    load(under('sea', packWith({ 'music/air.json': music, ...files })));

  it('is named by its id, or is a recording', async () => {
    const theme = { id: 'deep', music: 'air', bossMusic: 'sounds/bell.ogg' };
    const { found, registry } = await composing(piece({ flute: 'C4' }), { 'themes/t.json': theme });
    expect(found).toEqual([]);
    expect(registry.get('theme', 'sea:deep')).toMatchObject({
      music: 'sea:air',
      bossMusic: 'sea:sounds/bell.ogg',
    });
  });

  it('shares a bar among its steps, holds over a bar line, and repeats a short part', async () => {
    const { registry } = await composing(
      piece({ flute: '| C4 . F#4 - | - Bb3+A4 |', harp: 'A1' }, { form: ['verse', 'verse'] }),
    );
    const harp = { instrument: 1, at: 0, length: 1, pitches: [33] };
    expect(presentScore(registry.get('music', 'sea:air'))).toMatchObject({
      barSeconds: 2,
      form: [0, 0],
      sections: [
        [
          [
            { instrument: 0, at: 0, length: 0.25, pitches: [60] },
            harp,
            { at: 0.5, length: 1, pitches: [66] },
          ],
          [harp, { instrument: 0, at: 0.5, length: 0.5, pitches: [58, 69] }],
        ],
      ],
    });
  });

  it.each([
    [piece({ flute: 'C4 | H4' }), 'In bar 2, "H4" is no note'],
    [piece({ flute: 'C4 . -' }), 'no note before it'],
    [piece({ flute: 'C4 | | C4' }), 'In bar 2, there is nothing'],
    [piece({ flute: 'C4 '.repeat(17) }), 'more than 16 steps'],
    [piece({ flute: 'C4|'.repeat(33) }), 'at most 32'],
    [piece({ flute: 'C4+D4+E4+F4+G4' }), 'at most 4 notes'],
    [piece({ flut: 'C4' }), 'Did you mean "flute"?'],
    [piece({ flute: 'C4' }, { form: ['vers'] }), 'Did you mean "verse"?'],
  ])('with a slip is refused (%#)', async (music, message) => {
    const { messages, loaded } = await composing(music);
    expect(messages).toEqual([expect.stringContaining(message)]);
    expect(loaded).not.toContain('sea');
  });
});
