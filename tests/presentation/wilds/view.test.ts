import { describe, expect, it } from 'vitest';
import { manhattan } from '../../../src-main/core/places/wilds';
import { presentRunEnd } from '../../../src-main/presentation';
import { trueSign } from '../../../src-main/presentation/wilds/signs';
import { dreadward } from '../../support/cli';
import { Expedition, QUIET_KEEPS } from '../../support/expedition';

const LYING = { dread: { start: 50, perRoom: 0, uneasy: { wrong: 1, hidden: 0 } } };

function sighted(play: Expedition) {
  return play.map.chunkMap.chunks
    .filter(({ state, at }) => state === 'sighted' && Math.max(...at.map(Math.abs)) === 1)
    .map((chunk) => ({ ...chunk, truth: trueSign(play, chunk.at).label }));
}

describe('the fog', () => {
  it('keeps from the view all that lies out of sight', () => {
    const { map } = new Expedition(QUIET_KEEPS);
    const seen = map.tiles.flatMap((row, y) =>
      [...row.matchAll(/\S/g)].map(({ index }) => [index, y] as const),
    );
    expect(seen.length).toBeGreaterThan(500);
    expect(Math.max(...seen.map((at) => manhattan(at, map.hero)))).toBeLessThanOrEqual(22);
    expect(map.markers.map(({ id }) => id)).toEqual(['waystone']);
  });

  it('lifts from a whole stronghold at once', () => {
    const play = new Expedition(QUIET_KEEPS).cross('east').pursue('spur');
    const { x, y, width, height } = play.map.ruins!.footprint;
    expect(
      play.map.tiles
        .slice(y, y + height)
        .map((row) => row.slice(x, x + width))
        .join(''),
    ).not.toContain(' ');
  });

  it('lifts from the whole chunk for an item that reveals the map', () => {
    const play = new Expedition({}, { loadout: [{ id: 'chart', templateId: 'base:surveyors_chart' }] });
    play.do({ type: 'use', itemId: 'chart' });
    expect(play.map.tiles.join('')).not.toContain(' ');
    expect(play.map.chunkMap.chunks.length).toBeGreaterThanOrEqual(25);
  });
});

describe('the chunk map', () => {
  it('is true while Calm', () => {
    const chunks = sighted(new Expedition());
    expect(chunks).toHaveLength(8);
    expect(chunks.map(({ sign }) => sign.label)).toEqual(chunks.map(({ truth }) => truth));
  });

  it('lies under Dread about all but strongholds and empty country, and the trails tell the same lie', () => {
    const play = new Expedition({ ...LYING, strongholdChance: 0.3 });
    const chunks = sighted(play);
    expect(new Set(chunks.map(({ truth }) => truth === 'a stronghold')).size).toBe(2);
    expect(chunks.map(({ sign, truth }) => sign.label === truth)).toEqual(
      chunks.map(({ truth }) => truth === 'a stronghold' || truth === 'empty country'),
    );
    const east = chunks.find(({ at }) => at.join() === '1,0')!;
    expect(play.button('trail/east').label).toBe(`East · ${east.sign.label}`);
  });

  it('keeps a lie as Dread falls, and drops it for bought truth', () => {
    const play = new Expedition(LYING, { loadout: [{ id: 'herb', templateId: 'base:eyebright' }] });
    const told = sighted(play);
    expect(
      sighted(play.with({ dread: 0 }).do({ type: 'walk', direction: 'south' })).map(({ sign }) => sign),
    ).toEqual(told.map(({ sign }) => sign));
    play.do({ type: 'use', itemId: 'herb' });
    expect(sighted(play).map(({ sign }) => sign.label)).toEqual(told.map(({ truth }) => truth));
  });

  it('hides every landmark at 100', () => {
    const marks = sighted(new Expedition().with({ dread: 100 })).map(({ sign }) => sign.mark);
    expect(marks).toEqual(Array(8).fill('[?????]'));
  });

  it('tells no truth of the land beyond when a fight begins on entering', () => {
    const wildsMemory = new Expedition(QUIET_KEEPS, {
      loadout: [{ id: 'chart', templateId: 'base:surveyors_chart' }],
    })
      .cross('east')
      .do({ type: 'use', itemId: 'chart' })
      .pursue('waystone').memory;
    const play = new Expedition(QUIET_KEEPS, { wildsMemory });
    play.do({ type: 'travel', to: play.current.chunk.gates.east });
    play.with({ dread: 100 }).do({ type: 'walk', direction: 'east' });
    expect(play.fight?.rank).toBe('watcher');
    expect(play.map.markers.find(({ id }) => id === 'trail/east')!.label).toContain('[?????]');
  });

  it('is shown beside the truth in the reckoning', () => {
    const play = new Expedition({ ...LYING, strongholdChance: 0, strongholdChancePerDepth: 0 });
    const east = sighted(play).find(({ at }) => at.join() === '1,0')!;
    play.cross('east').do({ type: 'abandon' });
    expect(presentRunEnd(play.run, play.content).reckoning[0]!.deceits).toContainEqual({
      roomId: '1,0',
      kind: 'door',
      fate: 'walkedInto',
      text: `Dread promised ${east.sign.label}. It was ${east.truth}.`,
      flaw: expect.stringContaining(east.truth),
    });
  });
});

it('leads by rumour to a stronghold, whose figures are those of mapstats', async () => {
  const play = new Expedition({}, { seed: 'rumour' }).pursue('rumour', 'spur');
  const { stdout } = await dreadward('mapstats', '--seed', 'rumour', '--chunk', play.map.chunk.join());
  expect(play.map.figures).toContainEqual({ label: 'Strongholds', value: '1' });
  expect(stdout).toContain(play.map.figures.map(({ label, value }) => `${label}: ${value}`).join('   '));
});
