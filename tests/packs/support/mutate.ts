import { z } from 'zod';
import { CONTENT_FOLDERS, type ContentRegistry } from '../../../src-main/core/content';
import type { SeededRNG } from '../../../src-main/core/foundation';
import { CONTENT_KINDS, shapeOfKind } from '../../../src-main/packs/kinds';
import { manifestSchema } from '../../../src-main/packs/manifest';
import { narrow, shapeOf, type Shape } from '../../../src-main/packs/shapes/shape';

const JUNK = [
  null,
  true,
  -1,
  0.5,
  1e308,
  '',
  'constructor',
  '__proto__',
  'base:',
  '../x',
  '\u001b[2J',
  [],
  {},
  [[]],
  [null],
  { add: 1 },
];
const FORMULAS = [
  '0 * 1',
  '0 - 1000000',
  '1000000 * 1000000',
  '1 / 3',
  '1 / 0',
  '0 * -1',
  'roll * hits - amount',
  'self.health - other.maxHealth',
  'self.damage * 2 + target.armor + hero.stamina',
  "stacks + status(other, 'poison') + has('lockpick')",
  "counter('a') + flag('a') - tagged('attack')",
  'turn % 2 ? foes : -dread',
];
const SLIPS = [
  '"',
  ',',
  '{',
  '}',
  '[',
  ']',
  ':',
  '\\',
  '/*',
  '//',
  '“',
  '\0',
  '\n',
  '9',
  '-',
  '.',
  'e9',
  '\ufeff',
];

/** A place in a parsed file where a value is, or where the schema would allow one. */
interface Slot {
  owner: any;
  key: string | number;
  shape: Shape;
}

export function mutateBytes(bytes: Uint8Array, rng: SeededRNG) {
  const at = rng.int(0, Math.max(0, bytes.length - 1));
  const [before, after] = [bytes.subarray(0, at), bytes.subarray(at)];
  return Buffer.concat(
    rng.pick([
      [before],
      [before, after.subarray(rng.int(1, 20))],
      [before, Buffer.from([rng.int(0, 255)]), after.subarray(1)],
      [before, Buffer.from(rng.pick(SLIPS)), after],
      [before, after.subarray(0, rng.int(1, 80)), after],
    ]),
  );
}

/** Changes one value in place: mostly to an extreme that its schema allows, so that many mutants get to be played. */
export function mutateStructure(name: string, file: unknown, rng: SeededRNG, registry: ContentRegistry) {
  const kind = CONTENT_KINDS.find((each) => name.startsWith(`${CONTENT_FOLDERS[each]}/`));
  const entry = kind ? shapeOfKind(kind) : shapeOf(manifestSchema);
  const slots = [...slotsOf(file, Array.isArray(file) ? { type: 'list', member: entry } : entry)];
  if (slots.length === 0) return;

  const { owner, key, shape } = rng.pick(slots);
  const roll = rng.int(1, 10);
  if (roll === 1) owner[key] = structuredClone(rng.pick(JUNK));
  else if (roll > 3) owner[key] = extremeOf(shape, rng, registry);
  else if (!Array.isArray(owner)) delete owner[key];
  else if (roll === 2) owner.splice(Number(key), 1);
  else owner.push(structuredClone(owner[Number(key)]));
}

function* slotsOf(value: any, wide: Shape): Generator<Slot> {
  const shape = narrow(wide, value);
  let children: [string | number, Shape][] = [];
  if (Array.isArray(value)) {
    if (shape.type === 'list') children = value.map((_, index) => [index, shape.member]);
  } else if (value && typeof value === 'object' && shape.type === 'object') {
    children = [...shape.fields].map(([key, field]) => [key, field.shape]);
    yield* slotsOf(value.add, shape);
  }
  for (const [key, child] of children) {
    yield { owner: value, key, shape: child };
    yield* slotsOf(value[key], child);
  }
}

function extremeOf(shape: Shape, rng: SeededRNG, registry: ContentRegistry): unknown {
  const make = (inner: Shape) => extremeOf(inner, rng, registry);
  switch (shape.type) {
    case 'object': {
      const fields = [...shape.fields].filter(
        ([, { schema }]) => !z.safeParse(schema, undefined).success || rng.chance(0.2),
      );
      return Object.fromEntries(fields.map(([key, field]) => [key, make(field.shape)]));
    }
    case 'list':
      return Array.from({ length: rng.int(0, 2) }, () => make(shape.member));
    case 'tuple':
      return shape.members.map(make).sort((a, b) => Number(a) - Number(b));
    case 'either':
    case 'variants':
      return make(rng.pick([...shape.options.values()]));
    case 'words':
      return rng.pick(shape.words);
    case 'number': {
      const { min = -1e9, max = 1e9 } = shape;
      return rng.pick([min, max, ...[0, 1, 2].map((small) => Math.min(max, Math.max(min, small)))]);
    }
    case 'link':
      if (typeof shape.to === 'string') return shape.to === 'art' ? 'rat' : null;
      return rng.pick(registry.all(rng.pick(shape.to)).filter(({ id }) => id.startsWith('base:'))).id;
    case 'map':
      return shape.key.type === 'link' ? { [String(make(shape.key))]: rng.pick([1, ...FORMULAS]) } : {};
    case 'formula':
      return rng.pick(FORMULAS);
    case 'summary':
      return `It does {${rng.pick(FORMULAS)}}.`;
    case 'boolean':
      return rng.chance(0.5);
    default:
      return rng.pick(['a', 'constructor', '__proto__', '']);
  }
}
