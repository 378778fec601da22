import type { z } from 'zod';
import { CONTENT_SCHEMAS, createContentRegistry, type Tuning } from '../../src-main/core/content';
import type { RunSetup } from '../../src-main/core/engine';
import { shippedContent, shippedTuning } from './content';
import { Play } from './play';

type Input<Kind extends keyof typeof CONTENT_SCHEMAS> = z.input<(typeof CONTENT_SCHEMAS)[Kind]>;
export type RoomInput = NonNullable<NonNullable<Input<'dungeon'>['floors']>[number]['rooms']>[number];
export type MonsterInput = Partial<Input<'monster'>>;

/** Round figures of its own, so that balancing the game never changes what a rule's test expects. */
const ARENA_TUNING: Tuning = {
  ...shippedTuning,
  combat: {
    bagSize: 3,
    mostSkills: 6,
    flee: { basic: 0.7, elite: 0.5, slowBonus: 0.3, woundsHealed: 0.5 },
    overtime: { fromTurn: 8, bossFromTurn: 16, dread: 1, damage: 1 },
    score: { basic: 10, elite: 30, boss: 200 },
  },
  dread: {
    ...shippedTuning.dread,
    perRoomByFloor: [4, 3],
    descent: 5,
    explorationTurn: 2,
    elite: 3,
    flee: 5,
    trap: 10,
    bossKill: -30,
    watcher: { dreadAfter: 80, growth: 0.5 },
    fights: { falseIntents: { breaking: 0.25 }, phantoms: {}, phantomDread: 3, wrongCall: 6, stamina: 2 },
  },
  rooms: {
    ...shippedTuning.rooms,
    chests: { ...shippedTuning.rooms.chests, trapDamage: 6, forceDamage: 3, disarmChance: 1 },
    rest: {
      corruptedChance: 0.3,
      safe_alcove: { heal: 0.3, calm: 12, ambushChance: 0 },
      corrupted: { heal: 0.5, calm: 20, ambushChance: 1 },
    },
    retreat: { goldPercent: 0.35, minGold: 30, allowItem: true },
    boonsOffered: 2,
  },
  defaults: {
    fallbackMonster: 'foe',
    fallbackEvent: 'nothing',
    watcherId: 'watcher',
    theme: 'plain',
    hero: 'tester',
    keepKey: 'sword',
    figures: {},
    offBalance: 'base:off_balance',
    startingKit: ['sword'],
    skillPool: [],
    boonPool: ['might', 'vigour', 'calm'],
    loot: {
      basic: 'purse',
      elite: 'purse',
      boss: 'purse',
      standard: 'cache',
      locked: 'cache',
      ornate: 'cache',
    },
  },
};

export interface ArenaOptions {
  /** Changes to `foe`, which has 30 health and hits for 8. */
  foe?: MonsterInput;
  dungeon?: Partial<Input<'dungeon'>>;
  items?: Input<'item'>[];
  events?: Input<'event'>[];
  loot?: Input<'loot'>[];
  monsters?: Input<'monster'>[];
  blessings?: Input<'blessing'>[];
  skills?: Input<'skill'>[];
  statuses?: Input<'status'>[];
  stats?: Input<'stat'>[];
  /** Changes to the hero, who has 50 health, begins with 3 stamina and knows the base pack's skills and `skills`. */
  hero?: Partial<Input<'hero'>>;
}

export function arenaContent({ foe, dungeon, items = [], events = [], loot = [], ...more }: ArenaOptions) {
  const { skills = [], statuses = [], stats = [] } = more;
  const base = shippedContent();
  const hero = {
    id: 'tester',
    name: 'Tester',
    health: 50,
    damage: 2,
    skills: [...base.get('hero', 'delver').skills, ...skills.map(({ id }) => id)],
    modifiers: { startingStamina: 1 },
    ...more.hero,
  };
  const monsters: Input<'monster'>[] = [
    { id: 'foe', name: 'Foe', hp: 30, damage: 8, ...foe },
    { id: 'champion', name: 'Champion', type: 'elite', hp: 12, damage: 1 },
    { id: 'tyrant', name: 'Tyrant', type: 'boss', hp: 12, damage: 1 },
    { id: 'watcher', name: 'The Watcher', type: 'boss', hp: 12, damage: 2 },
    ...(more.monsters ?? []),
  ];
  const gear: Input<'item'>[] = [
    { id: 'sword', name: 'Sword', type: 'weapon', damage: 6 },
    {
      id: 'draught',
      name: 'Draught',
      type: 'consumable',
      value: 10,
      effects: [{ type: 'health', amount: 15 }],
    },
    { id: 'gem', name: 'Gem', type: 'valuable', value: 40 },
    { id: 'pick', name: 'Pick', type: 'lockpick' },
    { id: 'key', name: 'Key', type: 'key' },
  ];
  const blessings: Input<'blessing'>[] = [
    { id: 'might', name: 'Might', modifiers: { damage: 1 } },
    { id: 'vigour', name: 'Vigour', modifiers: { maxHealth: 10 } },
    { id: 'calm', name: 'Calm', effects: [{ type: 'dread', amount: -10 }] },
    ...(more.blessings ?? []),
  ];
  const tables = [{ id: 'purse', gold: 5 }, { id: 'cache', gold: 20, always: ['gem'] }, ...loot];
  const nothing = { id: 'nothing', name: 'Nothing', choices: [{ id: 'wait', label: 'Wait' }] };
  const theme = { id: 'plain', whispers: ['Psst.'], scrawls: ['Turn back'] };
  const pools = { monsterPool: ['foe'], elitePool: ['champion'], eventPool: ['nothing'] };

  return createContentRegistry(
    {
      dungeon: [CONTENT_SCHEMAS.dungeon.parse({ id: 'arena', name: 'Arena', ...pools, ...dungeon })],
      monster: monsters.map((entry) => CONTENT_SCHEMAS.monster.parse(entry)),
      item: [...gear, ...items].map((entry) => CONTENT_SCHEMAS.item.parse(entry)),
      event: [nothing, ...events].map((entry) => CONTENT_SCHEMAS.event.parse(entry)),
      loot: tables.map((entry) => CONTENT_SCHEMAS.loot.parse(entry)),
      blessing: blessings.map((entry) => CONTENT_SCHEMAS.blessing.parse(entry)),
      hero: [CONTENT_SCHEMAS.hero.parse(hero)],
      skill: [
        ...base.all('skill').filter(({ upgrades }) => !upgrades),
        ...skills.map((entry) => CONTENT_SCHEMAS.skill.parse(entry)),
      ],
      status: [...base.all('status'), ...statuses.map((entry) => CONTENT_SCHEMAS.status.parse(entry))],
      stat: [...base.all('stat'), ...stats.map((entry) => CONTENT_SCHEMAS.stat.parse(entry))],
      theme: [CONTENT_SCHEMAS.theme.parse(theme)],
    },
    ARENA_TUNING,
  );
}

export interface CorridorOptions extends ArenaOptions {
  /** Brought from camp, with ids `<template>0`, `<template>1` and so on by position. */
  bring?: string[];
  setup?: Partial<RunSetup>;
  floor?: Partial<NonNullable<Input<'dungeon'>['floors']>[number]>;
}

/** An empty hall, then these rooms going east, then stairs down to one last floor. The hero stands in the hall. */
export function corridor(
  rooms: Partial<RoomInput>[],
  { bring = [], setup, floor, ...options }: CorridorOptions = {},
) {
  const row = [{}, ...rooms, { type: 'stairwell' as const }].map((room, index, all) => ({
    id: `r${index}`,
    exits: index + 1 < all.length ? [{ direction: 'east' as const, to: `r${index + 1}` }] : [],
    ...room,
  }));
  const floors = [
    { floor: 1, layoutType: 'authored' as const, rooms: row, ...floor },
    { floor: 2, combatRooms: 0, treasureRooms: 0, eventRooms: 0, restRooms: 0 },
  ];
  const content = arenaContent({ ...options, dungeon: { floors, ...options.dungeon } });
  const loadout = bring.map((templateId, index) => ({ id: `${templateId}${index}`, templateId }));
  return new Play(content, { dungeonId: 'arena', loadout, ...setup });
}

/** The first turn of a fight with `foe`. */
export function duel(foe: MonsterInput = {}, options: CorridorOptions = {}) {
  return corridor([{ monster: 'foe' }], { ...options, foe }).press('door/east');
}
