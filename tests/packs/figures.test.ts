import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { reachableEntries } from '../../src-main/packs';
import { presentDrawing } from '../../src-main/presentation/figures/drawing';
import { shippedTuning } from '../support/content';
import { makeTempFolder, removeFolder, ROOT, writeFiles } from '../support/folders';
import { EEL, pack } from './support/files';
import { load, loadMods } from './support/packs';

const SQUARE = 'M0 0h40v-40H0z';
const part = (id: string, fields: object = {}) => ({ id, shapes: [{ path: SQUARE }], ...fields });
const shaped = (shape: object) => ({ parts: [part('body', { shapes: [shape] })] });

const FAULTS: [figure: object, code: string, words: string][] = [
  [shaped({ path: '<script>alert(1)</script>' }), 'invalid-value', 'not the "d" of an SVG path'],
  [shaped({ path: 'M0 0 L10' }), 'invalid-value', 'not the "d" of an SVG path'],
  [shaped({ path: 'M0 0l900 0 900 0' }), 'invalid-value', 'stays within 999'],
  [shaped({ path: 'M0 0L1e999 0' }), 'invalid-value', 'stays within 999'],
  [shaped({ limb: '0,0,10 20,30' }), 'invalid-value', '"20,30" is no point of a limb'],
  [shaped({ curve: '0,0 5,5; 9,9' }), 'invalid-value', 'two points or more'],
  [shaped({ path: SQUARE, limb: '0,0,9' }), 'invalid-value', 'one of "path", "curve" and "limb"'],
  [shaped({ path: SQUARE, colour: 'url(#x)' }), 'unknown-id', 'no colour "url(#x)"'],
  [shaped({ path: SQUARE, colour: 'constructor' }), 'unknown-id', 'no colour "constructor"'],
  [shaped({ path: SQUARE, colour: '#12' }), 'invalid-value', '#c08040'],
  [{ parts: [part('body'), part('head', { on: 'bodi' })] }, 'unknown-id', '"body"'],
  [{ parts: [part('knot', { on: 'knot' })] }, 'invalid-value', 'would be on itself'],
  [
    { parts: [part('a'), part('b', { like: 'a' }), part('c', { like: 'b' })] },
    'invalid-value',
    'itself like',
  ],
  [{ parts: [part('body')], stances: { rearing: { tail: 20 } } }, 'unknown-id', 'no part "tail"'],
  [
    {
      parts: [
        part('long', { shapes: [{ limb: '0,0,9 '.repeat(1300) }] }),
        ...Array.from({ length: 12 }, (_, index) => ({ id: `copy${index}`, like: 'long' })),
      ],
    },
    'invalid-value',
    'the limit is 100000',
  ],
];

it('reports each fault of a figure in its own file', async () => {
  const files = FAULTS.map(([figure], index) => [`figures/${index}.json`, { id: `f${index}`, ...figure }]);
  const { problems } = await load(pack('mod', Object.fromEntries(files)));
  FAULTS.forEach(([, code, words], index) => {
    const own = problems.filter(({ file }) => file.endsWith(`figures/${index}.json`));
    expect(own).toMatchObject([{ code, message: expect.stringContaining(words) }]);
  });
});

describe('a sound pack', async () => {
  const example = /```json\n(.*?)```/s.exec(readFileSync(path.join(ROOT, 'docs/figures.md'), 'utf8'))![1];
  const mods = writeFiles(
    makeTempFolder(),
    pack('mod', {
      'figures/pit_hound.json': JSON.parse(example),
      'figures/box.json': {
        id: 'box',
        scale: 2,
        parts: [part('lid', { on: 'base', at: [0, -40], scale: 0.5 }), part('base', { layer: 3 })],
      },
      'monsters/all.json': [
        { ...EEL, figure: 'pit_hound_figure' },
        { id: 'twin', extends: 'ghoul' },
        { id: 'stranger', extends: 'ghoul', art: 'eel' },
      ],
      'items/bow.json': { id: 'bow', name: 'Bow', type: 'weapon', damage: 3 },
    }),
  );
  const { found, registry } = await loadMods(mods, {
    baseDir: path.join(ROOT, 'content'),
    tuning: shippedTuning,
  });
  removeFolder(mods);
  const draw = (of: string, holding?: string | null) => presentDrawing(registry, { of, holding });
  const partOf = (of: string, id: string) => draw(of)!.parts.find((each) => each.id === id)!;

  it("loads the guide's example, whose parts, colours and angles merge with its body's", () => {
    expect(found).toEqual([]);
    expect(partOf('mod:eel', 'tail')).toMatchObject({ on: 'hips', shapes: [] });
    expect(partOf('mod:eel', 'horn').shapes[0].colour).toBe('#d6ccae');
    expect(partOf('mod:eel', 'torso').shapes[0].colour).toBe('#5a2f2a');
    expect(draw('mod:eel')!.poses.rearing).toEqual({ ...draw('beast_body')!.poses.rearing, jaw: -36 });
  });

  it('draws a part after the one that it is on, at the scale and in the layer of that', () => {
    const [base, lid] = draw('mod:box')!.parts;
    expect(lid).toMatchObject({ id: 'lid', at: [0, -80], layer: 3 });
    expect([base, lid].map(({ shapes }) => Math.max(...shapes[0].outlines[0]))).toEqual([80, 40]);
  });

  it('inherits a figure, unless it has art of its own', () => {
    expect(draw('mod:twin')).toEqual(draw('ghoul_figure'));
    expect(draw('mod:stranger')).toBeNull();
  });

  it("puts a weapon's figure in the hero's hand, a plain one where it has none, and none in an empty hand", () => {
    const held = (holding: string | null) =>
      draw('delver', holding)!.parts.flatMap(({ id, shapes }) => (id.startsWith('weapon') ? shapes : []));
    expect(held('notched_axe')).toEqual(partOf('notched_axe', 'whole').shapes);
    expect(held('mod:bow')).toEqual(partOf('delver', 'weapon').shapes);
    expect(held(null)).toEqual([]);
  });

  it('keeps figures out of the content that a run saves', () => {
    const { monster, figure } = reachableEntries(registry, ['mod:eel']);
    expect(monster).toContainEqual(expect.objectContaining({ id: 'mod:eel' }));
    expect(figure).toBeUndefined();
  });
});
