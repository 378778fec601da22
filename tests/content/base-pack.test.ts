import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import type { EventTemplate, MonsterTemplate } from '../../src-main/core/content';
import { createRNG } from '../../src-main/core/foundation';
import { createDungeonGenerator } from '../../src-main/core/places/dungeon';
import { reachableEntries } from '../../src-main/packs';
import { ROOM_TYPES } from '../../src-shared/vocabulary';
import { shippedContent } from '../support/content';
import { ROOT } from '../support/folders';

const content = shippedContent();
const isBase = ({ id }: { id: string }) => id.startsWith('base:');
const dungeons = content.all('dungeon').filter((dungeon) => isBase(dungeon) && !dungeon.prologue);
// Only what a dungeon can put before the player counts. The Wilds' entries come on top.
const {
  monster: monsters = [],
  item: items = [],
  event: events = [],
} = reachableEntries(
  content,
  dungeons.map(({ id }) => id),
);
const readJson = (file: string) => JSON.parse(readFileSync(path.join(ROOT, file), 'utf8'));

/** What a player must answer in a monster, with its figures left out. */
function demandsOf({ speed, armor, moves, phases }: MonsterTemplate) {
  const kinds = moves.map(({ damage, hits, windUp, pierce, block, riposte, effects }) =>
    JSON.stringify([
      damage === 0,
      hits > 1,
      windUp,
      pierce,
      block > 0,
      riposte > 0,
      effects.map((effect) => ('status' in effect ? effect.status : effect.type)),
    ]),
  );
  return [speed === 'fast', armor > 0, phases.length, ...kinds.sort()].join();
}

function effectsOf({ choices }: EventTemplate) {
  return choices.map(({ effects, outcomes }) => [
    ...effects,
    ...outcomes.flatMap((outcome) => outcome.effects),
  ]);
}

describe('monsters', () => {
  it('are 24 or more, and no two ask for the same answers', () => {
    expect(monsters.length).toBeGreaterThanOrEqual(24);
    expect(new Set(monsters.map(demandsOf)).size).toBe(monsters.length);
  });

  it('give each dungeon a boss of its own, with phases', () => {
    const bosses = dungeons.map(({ bossId }) => content.get('monster', bossId!));
    expect(new Set(bosses).size).toBe(5);
    for (const boss of bosses) expect(boss.phases, boss.id).not.toEqual([]);
  });

  it('each have a picture, a page in the bestiary and lines of their own', () => {
    for (const { id, art, description, lines, moves } of monsters) {
      const parts = [
        art,
        description,
        lines.appear[0],
        lines.death[0],
        ...moves.map((move) => move.lines[0]),
      ];
      expect(parts.every(Boolean), id).toBe(true);
    }
  });
});

describe('items', () => {
  it('are 40 or more, keys aside', () => {
    expect(items.filter(({ type }) => type !== 'key').length).toBeGreaterThanOrEqual(40);
  });

  it('include some that feed on Dread, some that buy the truth, and a light', () => {
    const feeders = items.filter(
      ({ modifiers }) => modifiers.damagePerDreadTier ?? modifiers.armorPerDreadTier,
    );
    const truths = items.filter(
      ({ modifiers, effects }) =>
        modifiers.truePreviews ??
        modifiers.trueWitnesses ??
        modifiers.trueIntents ??
        effects.some(({ type }) => type === 'reveal'),
    );
    expect(feeders.length).toBeGreaterThanOrEqual(5);
    expect(truths.length).toBeGreaterThanOrEqual(5);
    expect(items.some(({ light }) => light)).toBe(true);
  });
});

describe('events', () => {
  it('are 24 or more, each with at least two choices that do something', () => {
    expect(events.length).toBeGreaterThanOrEqual(24);
    for (const event of events) {
      expect(effectsOf(event).filter((effects) => effects.length > 0).length, event.id).toBeGreaterThan(1);
    }
  });

  it('can calm by 10 about one time in five', () => {
    const calming = events.filter((event) =>
      effectsOf(event)
        .flat()
        .some((effect) => effect.type === 'dread' && effect.amount === -10),
    );
    expect(calming.length / events.length).toBeGreaterThanOrEqual(0.15);
    expect(calming.length / events.length).toBeLessThanOrEqual(0.3);
  });
});

describe('dungeons', () => {
  it('keep the Ossuary’s figures and pools as in the lone-file example', () => {
    const { description, ...example } = readJson('tests/fixtures/packs/ossuary.json');
    expect(readJson('content/dungeons/ossuary.json')).toMatchObject(example);
  });

  it.each([
    ['silvered_halls', 'branching'],
    ['drowned_wheel', 'loop'],
  ])('%s has five %s floors, each with a rest room', (id, layoutType) => {
    expect(content.get('dungeon', id).floors).toMatchObject(Array(5).fill({ layoutType, restRooms: 1 }));
  });

  it('open the branching one from the first run, where Dread lies most', () => {
    const { unlockCondition, dread } = content.get('dungeon', 'silvered_halls');
    expect(unlockCondition).toBeUndefined();
    for (const tier of ['uneasy', 'shaken', 'terrified'] as const) {
      expect(dread![tier]!.wrong).toBeGreaterThan(content.tuning.dread.previews[tier].wrong);
    }
  });

  it('each have a palette of their own', () => {
    expect(new Set(dungeons.map(({ theme }) => content.get('theme', theme!).palette.stone)).size).toBe(
      dungeons.length,
    );
  });

  // A floor with forks is never walked whole, so this asks for more than a run needs.
  it.each(dungeons)('$name has lines for at least two thirds of its rooms of each type', (template) => {
    const { floors } = createDungeonGenerator(content).generateDungeon(template, createRNG(1));
    const rooms = Object.values(floors).flatMap((floor) => Object.values(floor.rooms));
    for (const type of ROOM_TYPES) {
      const needed = Math.max(1, (rooms.filter((room) => room.type === type).length * 2) / 3);
      for (const [list, lines] of Object.entries(content.get('theme', template.theme!).rooms[type])) {
        expect(new Set(lines).size, `${type} ${list}`).toBeGreaterThanOrEqual(needed);
      }
    }
  });
});
