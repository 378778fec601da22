import { deepStrictEqual } from 'node:assert';
import { describe, expect, it } from 'vitest';
import { runStateSchema, step } from '../../../../src-main/core/engine';
import { createRNG } from '../../../../src-main/core/foundation';
import { denizensOf, manhattan, moved } from '../../../../src-main/core/places/wilds';
import { presentRunEnd } from '../../../../src-main/presentation';
import type { RunCommand } from '../../../../src-shared/commands/run';
import { HEADINGS } from '../../../../src-shared/commands/wilds';
import { runViewSchema } from '../../../../src-shared/views/run';
import { runEndViewSchema } from '../../../../src-shared/views/run-end';
import { Expedition, QUIET_KEEPS } from '../../../support/expedition';
import { optionsOf } from '../../../support/play';

const asSaved = (state: unknown): unknown => JSON.parse(JSON.stringify(state));

const PROWLED = { strongholdChance: 0, strongholdChancePerDepth: 0, lairChance: 0, trailMonsters: 12 };

describe('walking', () => {
  it('moves one tile, and costs no Dread', () => {
    const play = new Expedition();
    const start = play.map.hero;
    play.do({ type: 'walk', direction: 'south' });
    expect([play.map.hero, play.run.dread.level]).toEqual([moved(start, 'south'), 0]);
  });

  it('is refused exactly where the view offers no step', () => {
    const play = new Expedition(QUIET_KEEPS).cross('east').pursue('spur', 'go/door');
    const legal = HEADINGS.filter((direction) => play.refusalOf({ type: 'walk', direction }) === null);
    expect(legal).toHaveLength(3);
    expect(play.map.headings).toEqual(legal);
  });

  it('travels only to a tile that has been seen', () => {
    const play = new Expedition();
    const near = moved(play.current.chunk.hub, 'north', 3);
    expect(play.refusalOf({ type: 'travel', to: play.current.chunk.gates.north })).toBe('PATH_BLOCKED');
    expect(play.refusalOf({ type: 'travel', to: [-1, 9999] })).toBe('PATH_BLOCKED');
    expect(play.do({ type: 'travel', to: near }).map.hero).toEqual(near);
  });

  it('leaves by a gate for the gate opposite, paying for a new chunk and a turn for an old one', () => {
    const play = new Expedition(QUIET_KEEPS);
    const [, y] = play.current.chunk.gates.west;
    expect(play.button('trail/west').dread).toBe(7);
    play.cross('west');
    expect([play.map.chunk, play.map.hero, play.run.dread.level]).toEqual([[-1, 0], [104, y], 7]);
    expect(play.button('trail/east').dread).toBe(2);
    play.do({ type: 'walk', direction: 'east' });
    expect([play.map.chunk, play.run.dread.level]).toEqual([[0, 0], 9]);
  });

  it('does not offer to go to an item that lies at hand, as on the waystone', () => {
    const play = new Expedition().do({ type: 'walk', direction: 'west' });
    play.do({ type: 'drop', itemId: play.run.hero.bag[0]!.id }).do({ type: 'walk', direction: 'east' });
    const goal = `go/dropped/${play.current.chunk.hub.join()}`;
    expect(play.offers(goal)).toBe(false);
    play.do({ type: 'walk', direction: 'east' }).press(goal).press('take/kit');
    expect(play.current.visit.dropped).toEqual([]);
  });

  it('brings the Watcher at the first step once Dread is 100, and the waystone is sealed till then', () => {
    const play = new Expedition().with({ dread: 100 });
    const start = play.map.hero;
    expect(play.refusalOf({ type: 'extract' })).toBe('SEALED_BY_WATCHER');
    play.press('trail/north');
    expect([play.fight?.rank, manhattan(start, play.map.hero)]).toEqual(['watcher', 1]);
  });
});

describe('a monster on a trail', () => {
  it('halts the hero as it comes into view, and can be attacked', () => {
    const play = new Expedition({ ...PROWLED, ambushChance: 0 }).cross('east');
    while (!play.journal.at(-1)!.startsWith('Something waits ahead')) play.prevail().press('waystone');
    const living = () => denizensOf(play.current, play.content).length;
    const before = living();
    while (!play.fight) play.press('Attack');
    play.prevail();
    expect(living()).toBe(before - 1);
  });

  it('is not in the view while it lies in wait, and is once it has been fled', () => {
    const play = new Expedition({ ...PROWLED, ambushChance: 1 }).cross('east');
    const monsters = () => play.map.markers.filter(({ kind }) => kind === 'monster');
    play.press('waystone');
    expect(play.journal).toContain('Something was lying in wait.');
    const metAt = play.map.hero;
    while (play.fight) play.with({ health: 50 }).press('flee');
    expect(manhattan(metAt, play.map.hero)).toBe(1);
    expect(monsters()).toHaveLength(1);
    play.press('Attack');
    expect(play.fight?.id).toMatch(/\/1$/);
  });
});

describe('a wayside', () => {
  const barren = { ...QUIET_KEEPS, strongholdChance: 0, strongholdChancePerDepth: 0 };

  it('shelter can be used once', () => {
    const play = new Expedition({ ...barren, shelterChance: 1 }).cross('south').pursue('spur', 'go/shelter');
    play.with({ dread: 40 }).press('rest/calm');
    expect(play.run.dread.level).toBeLessThan(40);
    expect(play.prevail().offers('rest/calm')).toBe(false);
  });

  it('event can be answered once, and not again on a later expedition', () => {
    const figures = { ...barren, shelterChance: 0, eventChance: 1, eventPool: ['base:wayside_gibbet'] };
    const play = new Expedition(figures).cross('south').pursue('spur', 'go/event');
    expect(play.view.scene.title).toBe('A Gibbet');
    play.press('choose/rob').prevail();
    expect(play.refusalOf({ type: 'choose', choiceId: 'bury' })).toBe('NOT_HERE');

    const next = new Expedition(figures, { wildsMemory: play.memory });
    expect(next.button('trail/south').label).toBe('South · nothing new');
    next.cross('south').do({ type: 'followTrail', to: 'landmark' });
    expect(next.map.hero).toEqual(play.map.hero);
    expect(next.refusalOf({ type: 'choose', choiceId: 'rob' })).toBe('NOT_HERE');
  });

  it('lair holds an elite', () => {
    const play = new Expedition({ ...barren, shelterChance: 0, eventChance: 0, lairChance: 1 }).cross(
      'south',
      'south',
    );
    while (play.offers('spur')) play.press('spur');
    expect(play.press('go/lair').fight?.rank).toBe('elite');
  });
});

it('any offered choice is obeyed, and a save at any step changes nothing', () => {
  for (const seed of ['ash', 'birch', 'cedar']) {
    const play = new Expedition({ strongholdChance: 0.5 }, { seed });
    const rng = createRNG(seed);
    for (let turn = 0; turn < 50 && play.run.place; turn++) {
      const options = optionsOf(runViewSchema.parse(play.view).choices);
      const open = options.filter(
        ({ unavailable, id }) => unavailable === null && !/^(extract|trail)/.test(id),
      );
      const { command } = rng.pick(
        open.length > 0 && rng.chance(0.9)
          ? open
          : options.filter(({ id }) => /^(trail|base:guard)/.test(id)),
      );
      const reloaded = runStateSchema.parse(asSaved(play.run));
      play.do(command as RunCommand);
      const replayed = step(reloaded, command as RunCommand, play.content);
      deepStrictEqual(asSaved(replayed.success && replayed.value.run), asSaved(play.run));
    }
    if (play.run.place) play.do({ type: 'abandon' });
    runEndViewSchema.parse(presentRunEnd(play.run, play.content));
  }
});
