import { expect, it } from 'vitest';
import { newProfile, type RunFacts } from '../../../src-main/core/camp';
import { achievementsEarned } from '../../../src-main/core/camp/achievements';
import { createContentRegistry } from '../../../src-main/core/content';
import { achievementSchema } from '../../../src-main/core/content/schemas/achievement';
import { shippedTuning } from '../../support/content';

const RUN: RunFacts = {
  outcome: 'extracted',
  dungeonId: 'base:ossuary',
  heroId: 'base:delver',
  inWilds: false,
  floor: 1,
  itemsBrought: 0,
  dread: 0,
  depth: 0,
  wager: 0,
  shade: 'none',
  peakDread: 0,
  health: 20,
  gold: 0,
  kills: 0,
  liesCaught: 0,
  slainIds: [],
  keepLeagues: 0,
  newLeagues: 0,
};

function earns(condition: object, run: Partial<RunFacts>, changes = {}) {
  const achievement = [
    achievementSchema.parse({ id: 'mod:prize', name: 'Prize', description: '', condition }),
  ];
  const content = createContentRegistry({ achievement }, shippedTuning);
  const profile = { ...newProfile('', content), ...changes };
  return achievementsEarned(profile, { ...RUN, ...run }, content).length === 1;
}

it.each([
  [{}, {}, { outcome: 'died' }],
  [{ dungeon: 'base:ossuary' }, {}, { dungeonId: 'base:wilds' }],
  [{ floor: 4 }, { floor: 4 }, { floor: 3 }],
  [{ won: true }, { outcome: 'won' }, {}],
  [{ kitOnly: true }, { itemsBrought: 0 }, { itemsBrought: 1 }],
  [{ minDread: 85 }, { dread: 85 }, { dread: 84 }],
  [{ maxDread: 49 }, { dread: 49 }, { dread: 50 }],
  [{ maxHealth: 3 }, { health: 3 }, { health: 4 }],
  [{ minGold: 300 }, { gold: 300 }, { gold: 299 }],
  [{ floor: 2 }, { floor: 2 }, { floor: 2, inWilds: true }],
  [{ hero: 'base:augur' }, { heroId: 'base:augur' }, {}],
  [{ maxPeakDread: 60 }, { peakDread: 60 }, { peakDread: 61 }],
  [{ minLiesCaught: 3 }, { liesCaught: 3 }, { liesCaught: 2 }],
  [{ minDepth: 5 }, { depth: 5 }, { depth: 4 }],
  [{ minWager: 400 }, { wager: 400 }, { wager: 399 }],
  [{ shade: true }, { shade: 'beaten' }, { shade: 'unbeaten' }],
  [{ minKills: 9 }, { kills: 9 }, { kills: 8 }],
  [{ maxKills: 2 }, { kills: 2 }, { kills: 3 }],
  [{ monster: 'base:ghoul' }, { slainIds: ['base:ghoul'] }, { slainIds: ['base:giant_rat'] }],
  [{ keepLeagues: 4 }, { inWilds: true, keepLeagues: 4 }, { inWilds: true, keepLeagues: 3 }],
  [{ newLeagues: 4 }, { inWilds: true, newLeagues: 4 }, { inWilds: true, newLeagues: 3 }],
])('the feat %j is earned by %j and not by %j', (fields, enough, tooLittle) => {
  const feat = { type: 'feat', ...fields };
  expect([earns(feat, enough), earns(feat, tooLittle)]).toEqual([true, false]);
});

it('a total is earned when it is reached, and only once', () => {
  const fiveKills = { type: 'total', of: 'kills', count: 5 };
  const achievements = [{ id: 'mod:prize', earnedAt: 0 }];
  expect(earns(fiveKills, {}, { totals: { kills: 4 } })).toBe(false);
  expect(earns(fiveKills, {}, { totals: { kills: 5 } })).toBe(true);
  expect(earns(fiveKills, {}, { totals: { kills: 6 }, achievements })).toBe(false);
});
