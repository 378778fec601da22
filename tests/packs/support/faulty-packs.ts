import { EEL, pack, png, zip, zipBomb } from './files';

const eel = (id: string, content: unknown) => pack(id, { 'monsters/eel.json': content });
const line = (fields: string) => `{"id": "eel", "name": "Eel", "damage": 1,\n${fields}}`;

/** One pack for each error that the loader knows, with the place where it is to be shown. */
export const FAULTY_PACKS = [
  { code: 'syntax', at: 'comma/monsters/eel.json:2:9', files: eel('comma', line('"hp": 9 "armor": 1')) },
  {
    code: 'duplicate-key',
    at: 'twice/monsters/eel.json:2:10',
    files: eel('twice', line('"hp": 9, "hp": 8')),
  },
  {
    code: 'unknown-field',
    at: 'typo/monsters/eel.json:2:10',
    files: eel('typo', line('"hp": 9, "armour": 1')),
  },
  { code: 'invalid-value', at: 'quoted/monsters/eel.json:2:7', files: eel('quoted', line('"hp": "12"')) },
  { code: 'missing-field', at: 'frail/monsters/eel.json:1:1', files: eel('frail', line('"armor": 1')) },
  {
    code: 'unknown-id',
    at: 'orphan/monsters/eel.json:2:12',
    files: eel('orphan', line('"extends": "gool"')),
  },
  {
    code: 'unknown-art',
    at: 'blank/monsters/eel.json:2:17',
    files: eel('blank', line('"hp": 9, "art": "art/eel.png"')),
  },
  {
    code: 'unsafe-path',
    at: 'sly/monsters/eel.json:2:17',
    files: eel('sly', line('"hp": 9, "art": "../eel.png"')),
  },
  { code: 'cycle', at: 'loop/monsters/eel.json:2:12', files: eel('loop', line('"extends": "eel"')) },
  { code: 'duplicate-id', at: 'twins/monsters/eel.json:16:11', files: eel('twins', [EEL, EEL]) },
  {
    code: 'invalid-value',
    at: 'vandal/monsters/eel.json:1:31',
    files: eel('vandal', '{"patch": "base:ghoul", "hp": 0}'),
  },
  {
    code: 'dependency',
    at: 'needy/pack.json:7:5',
    files: pack('needy', {}, { dependencies: { absent: '*' } }),
  },
  { code: 'conflict', at: 'jealous/pack.json:7:5', files: pack('jealous', {}, { conflicts: ['base'] }) },
  { code: 'format', at: 'future/pack.json:2:13', files: pack('future', {}, { format: 2 }) },
  { code: 'game-version', at: 'later/pack.json:6:11', files: pack('later', {}, { game: '>=99' }) },
  { code: 'too-large', at: 'deep/monsters/eel.json:1:65', files: eel('deep', '['.repeat(100_000)) },
  { code: 'too-large', at: 'wide/art/a.png:1:1', files: pack('wide', { 'art/a.png': png(5000, 1) }) },
  { code: 'too-large', at: 'bomb.zip:1:1', files: { 'bomb.zip': zipBomb(300) } },
  { code: 'not-a-pack', at: 'cut.zip:1:1', files: { 'cut.zip': zip(pack('cut')).subarray(0, 90) } },
  { code: 'not-a-pack', at: 'other.rar:1:1', files: { 'other.rar': 'Rar!\x1a\x07' } },
];

export const ALL_FAULTY_FILES = Object.assign({}, ...FAULTY_PACKS.map(({ files }) => files));
