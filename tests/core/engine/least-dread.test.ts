import { describe, expect, it } from 'vitest';
import { dungeonSchema } from '../../../src-main/core/content';
import { corridor, type CorridorOptions, duel } from '../../support/arena';
import { named, trick, use } from '../../support/mechanics';

const least = (level: number, more = {}) => ({ dungeon: { dread: { least: level, perRoom: 0, ...more } } });
const tea = named('tea', { type: 'consumable', effects: [{ type: 'dread', amount: -10 }] });
const withTea = (options: CorridorOptions) => corridor([], { ...options, items: [tea], bring: ['tea'] });

describe('a dungeon’s least Dread', () => {
  it('is where a run begins, unless it has a start of its own', () => {
    expect(corridor([], least(60)).run.dread.level).toBe(60);
    expect(corridor([], least(60, { start: 65 })).run.dread.level).toBe(65);
    expect(corridor([], { ...least(60), setup: { dread: 10 } }).run.dread.level).toBe(60);
  });

  it('is refused above the start, and at 100', () => {
    const faults = (dread) =>
      dungeonSchema
        .safeParse({ id: 'pit', name: 'Pit', dread })
        .error?.issues.map(({ path }) => path.join('.'));
    expect(faults({ least: 60, start: 59 })).toContain('dread.start');
    expect(faults({ least: 100 })).toContain('dread.least');
  });

  it('stops a fall, and reports only what fell', () => {
    const play = withTea(least(60)).with({ dread: 64 }).press('use/tea0');
    expect(play.run.dread.level).toBe(60);
    expect(play.events).toContainEqual(expect.objectContaining({ type: 'DREAD_CHANGED', amount: -4 }));
  });

  it('is told by the gauge and by whatever promises calm', () => {
    const play = withTea(least(60));
    expect(JSON.stringify(play.view.dread)).toContain('Dread never falls below 60 here');
    expect(play.view.hero.bag[0].properties).toContain('Dread never falls below 60 here');
    expect(JSON.stringify(play.button('use/tea0'))).toContain('Dread can fall no lower here');
    expect(JSON.stringify(withTea({}).view)).not.toContain('never falls');
  });

  it('cannot be spent on a skill', () => {
    const play = duel({}, { ...least(60), ...trick({ dreadCost: 6 }) }).with({ dread: 65 });
    expect(play.button('trick').unavailable).toBe('Needs 66 Dread.');
    expect(use(play.with({ dread: 66 }), 'trick').run.dread.level).toBe(60);
  });

  it('holds when the Watcher is driven off', () => {
    const play = corridor([], least(90)).with({ dread: 100 });
    expect(play.says('faceWatcher')).toContain('Dread falls to 90');
    expect(play.press('faceWatcher').strikeUntilOver().run.dread.level).toBe(90);
  });
});
