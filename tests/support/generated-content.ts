import fc from 'fast-check';
import { CONTENT_SCHEMAS, type ContentKind, createContentRegistry } from '../../src-main/core/content';
import { SUBJECTS, VARIABLES } from '../../src-main/core/content/formulas/names';
import { MOMENT_NAMES } from '../../src-main/core/content/schemas/moments';
import { shippedContent } from './content';

const shipped = shippedContent();

const idsOf = (...names: string[]) => names.map((name) => `gen:${name}`);
const IDS = {
  monster: idsOf('ash', 'birch', 'cedar'),
  skill: idsOf('feint', 'lunge', 'chant'),
  status: idsOf('mark', 'ward'),
  stat: idsOf('fury'),
  blessing: idsOf('gift', 'doom'),
  event: idsOf('well', 'idol'),
  item: idsOf('blade', 'charm', 'vial', 'bomb'),
};

const among = fc.constantFrom;
const int = (min: number, max: number) => fc.integer({ min, max });
const upTo = (maxLength: number, member) => fc.array(member, { maxLength });
const seldom = (value) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, value);
const shaped = (shape) =>
  fc
    .record(shape)
    .map((fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)));
const worded = (parts, write) => fc.tuple(...parts).map((values) => write(...values));

const statusId = among(...IDS.status, 'base:poison', 'base:stun', 'base:weakness', 'base:bleed');
const tag = among('attack', 'move', 'windUp', 'flee', 'item', 'guard', 'odd');
const subject = among(...SUBJECTS);
const atom = fc.oneof(
  int(0, 9).map(String),
  among(...VARIABLES),
  worded(
    [subject, among('.health', '.maxHealth', '.stamina', '.armor', '.damage', "['gen:fury']")],
    (who, field) => who + field,
  ),
  worded([subject, statusId], (who, id) => `status(${who}, '${id}')`),
  tag.map((name) => `tagged('${name}')`),
  among("counter('n')", "flag('f')", "has('gen:vial')"),
);
const formula = fc.oneof(
  atom,
  worded([atom, among('+', '-', '*', '/', '%', '<', '>=', '==', '&&', '||'), atom], (...parts) =>
    parts.join(' '),
  ),
  worded([atom, atom, atom], (test, yes, no) => `${test} % 2 ? ${yes} : -${no}`),
  worded([among('min', 'max'), atom, atom], (name, left, right) => `${name}(${left}, round(${right} / 3))`),
);
const figure = (min: number, max: number) => fc.oneof({ arbitrary: int(min, max), weight: 2 }, formula);
const rolled = (min: number, max: number) =>
  fc.oneof(
    figure(min, max),
    int(min, max).map((lowest) => [lowest, lowest + 2]),
  );

const target = among('hero', 'monster', 'self', 'other', 'enemies', 'allies', 'summoned', 'randomEnemy');
const EFFECT_FIELDS = {
  health: { amount: rolled(-9, 6), target },
  stamina: { amount: rolled(-2, 2), target },
  dread: { amount: rolled(-9, 9) },
  gold: { amount: rolled(-9, 9) },
  score: { amount: rolled(-9, 9) },
  giveItem: { item: among(...IDS.item) },
  takeItem: { item: among(...IDS.item) },
  loot: { table: fc.constant(shipped.tuning.defaults.loot.basic) },
  status: { status: statusId, turns: figure(1, 3), stacks: figure(-1, 3), target },
  cure: { target },
  blessing: { blessing: among(...IDS.blessing) },
  reveal: { rooms: figure(0, 2), map: fc.boolean() },
  fight: { monster: among(...IDS.monster) },
  event: { event: among(...IDS.event) },
  flag: { flag: fc.constant('f') },
  clearFlag: { flag: fc.constant('f') },
  counter: { counter: fc.constant('n'), add: seldom(rolled(-2, 2)), set: seldom(rolled(0, 2)) },
  learn: { skill: among(...IDS.skill) },
  attack: { amount: rolled(0, 6), hits: int(1, 2), pierce: fc.boolean(), target },
  summon: { monster: among(...IDS.monster), health: seldom(rolled(1, 6)) },
  interrupt: { target },
  redirect: {},
  leave: { target },
};
const COMMON_EFFECTS = ['health', 'status', 'attack', 'summon'];

const effect = fc.oneof(
  ...Object.entries(EFFECT_FIELDS).map(([type, fields]) => ({
    weight: COMMON_EFFECTS.includes(type) ? 4 : 1,
    arbitrary: shaped({
      type: fc.constant(type),
      ...fields,
      if: seldom(formula),
      chance: seldom(among(0.5)),
    }),
  })),
);
const effects = upTo(2, effect);
const triggers = upTo(
  2,
  shaped({
    on: among(...MOMENT_NAMES),
    if: seldom(formula),
    limit: seldom(among({ turn: 1 }, { fight: 2 }, { run: 1 })),
    amount: seldom(figure(0, 9)),
    effects,
  }),
);
const modifiers = fc.dictionary(
  among('armor', 'damage', 'maxHealth', 'maxStamina', 'staminaPerTurn', 'healOnKill', 'pierce', 'gen:fury'),
  figure(-2, 3),
  { maxKeys: 2 },
);
const skillFields = {
  damage: seldom(rolled(0, 9)),
  hits: seldom(figure(1, 3)),
  aim: among('one', 'one', 'all', 'self'),
  cost: seldom(figure(0, 3)),
  cooldown: seldom(figure(0, 2)),
  first: seldom(fc.boolean()),
  if: seldom(formula),
  tags: upTo(1, tag),
  weight: figure(0, 3),
  windUp: seldom(fc.boolean()),
  pierce: fc.boolean(),
  block: seldom(figure(0, 4)),
  riposte: seldom(figure(0, 4)),
  effects,
  triggers: seldom(triggers),
};

const entry = (id: string, fields) => shaped({ id: fc.constant(id), name: fc.constant(id), ...fields });
const entries = (ids: string[], fields) => fc.tuple(...ids.map((id) => entry(id, fields)));
const choice = (id: string) =>
  shaped({
    id: fc.constant(id),
    label: fc.constant(id),
    requires: seldom(shaped({ if: formula })),
    effects,
    outcomes: upTo(2, shaped({ effects })),
  });
const worn = { modifiers, triggers, onHit: seldom(effects), skills: upTo(1, among(...IDS.skill)) };

/** A pack as it stands once it is linked. Its entries name each other freely, so that some of them loop. */
export const generatedPack = fc.record({
  monster: entries(IDS.monster, {
    hp: among(5, [8, 14], 24),
    damage: among(0, 3, [2, 4]),
    armor: int(0, 1),
    speed: among('slow', 'normal', 'fast'),
    moves: entries(['jab', 'roar'], skillFields),
    cycle: seldom(among(['jab', 'roar', 'jab'])),
    phases: seldom(among([{ below: 0.5, cycle: ['roar'], damageBonus: 1 }])),
    escort: upTo(2, among(...IDS.monster)),
    modifiers,
    triggers,
  }),
  hero: entries(['gen:hero'], {
    health: among(40),
    skills: fc.subarray(['base:strike', 'base:guard', 'base:dodge', ...IDS.skill], { minLength: 2 }),
    startingKit: among(IDS.item),
    triggers,
  }),
  skill: entries(IDS.skill, skillFields),
  status: entries(IDS.status, {
    lasts: among('turns', 'fight'),
    harmful: fc.boolean(),
    forbids: upTo(1, tag),
    modifiers,
    triggers,
  }),
  stat: entries(IDS.stat, { base: int(0, 1), modifiers, triggers }),
  blessing: entries(IDS.blessing, {
    modifiers,
    triggers,
    effects: effects.map((all) => all.filter(({ type }) => type !== 'blessing')),
  }),
  event: entries(IDS.event, { choices: fc.tuple(choice('touch'), choice('pray')) }),
  item: fc.tuple(
    entry('gen:blade', { type: among('weapon'), damage: among([4, 6]), ...worn }),
    entry('gen:charm', { type: among('trinket'), ...worn }),
    entry('gen:vial', { type: among('consumable'), effects }),
    entry('gen:bomb', { type: among('consumable'), effects }),
  ),
  placeTriggers: triggers,
});

/** The shipped content with a generated pack, whose monsters and events fill `gen:pit` and `gen:wilds`. */
export function contentWith({ placeTriggers, ...pack }) {
  const place = {
    monsterPool: IDS.monster,
    eventPool: IDS.event,
    blessings: ['gen:gift'],
    triggers: placeTriggers,
    startingKit: IDS.item,
  };
  const written = {
    ...pack,
    dungeon: [{ id: 'gen:pit', name: 'Pit', floorCount: 2, boonPool: IDS.blessing, ...place }],
    wilds: [{ ...shipped.get('wilds', 'base:wilds'), id: 'gen:wilds', trailMonsters: 3, ...place }],
  };
  const all = Object.entries(CONTENT_SCHEMAS).map(([kind, schema]) => [
    kind,
    [...shipped.all(kind as ContentKind), ...(written[kind] ?? []).map((each) => schema.parse(each))],
  ]);
  const biome = shipped.all('biome').map((each) => ({ ...each, monsterPool: [], eventPool: [] }));
  return createContentRegistry({ ...Object.fromEntries(all), biome }, shipped.tuning);
}
