import { expect, it } from 'vitest';
import { playCampaign, summariseCampaigns } from '../../src-main/analysis/campaign';
import { towardsNextGoal } from '../../src-main/analysis/campaign/trips';
import { newProfile } from '../../src-main/core/camp';
import { shippedContent } from '../support/content';
import { fixtureContent, TUNING } from '../support/dungeons';

const won = (dungeon: string) => ({ type: 'win', dungeon: `base:${dungeon}` });

function dungeon(id: string, unlockCondition?: object, flag?: string) {
  const rooms = [
    { id: 'hall', items: ['base:gem'], exits: [{ direction: 'north', to: 'stairs', flag }] },
    { id: 'stairs', type: 'stairwell' },
  ];
  return {
    id,
    name: id,
    unlockCondition,
    floors: [{ floor: 1, layoutType: 'authored', start: 'hall', rooms }],
  };
}

/** Its one goal is to win the dungeon `last`. */
function story(...dungeons: object[]) {
  const goals = [{ id: 'end', dungeon: 'base:last', condition: won('last'), next: 'Win.' }];
  const { merchant } = TUNING.camp;
  return fixtureContent(
    {
      dungeon: dungeons,
      item: [{ id: 'gem', name: 'Gem', type: 'valuable', value: 50 }],
      work: [30, 500].map((gold) => ({ id: `work_${gold}`, name: 'Work', gold })),
      campaign: [{ id: 'tale', name: 'Tale', goals }],
      camp: [{ id: 'camp', name: 'Camp', campaign: 'base:tale' }],
    },
    { ...TUNING, camp: { ...TUNING.camp, merchant: { ...merchant, staples: [] } } },
  );
}

it('a profile opens the way to its goal, sells its finds and builds what it can afford', () => {
  const content = story(dungeon('first'), dungeon('last', won('first')));
  const report = summariseCampaigns('careful', [playCampaign('careful', '1', content)], content);
  expect(report).toMatchObject({
    profiles: 1,
    finished: 1,
    medianRuns: 2,
    medianBanked: 50,
    medianWorksBuilt: 1,
    worksCost: 530,
  });
  expect(report.places.map(({ name }) => name)).toEqual(['first', 'last']);
});

it.each([
  ['two dungeons lock each other', [dungeon('first', won('last')), dungeon('last', won('first'))]],
  ['a run has no way on', [dungeon('last', undefined, 'never_set')]],
])('a profile is stuck where %s', (_, dungeons) => {
  const content = story(...dungeons);
  const report = summariseCampaigns('reckless', [playCampaign('reckless', '7', content)], content);
  expect(report).toMatchObject({ finished: 0, stuck: 1, medianRuns: null, stuckSeeds: ['7'] });
});

it('the King’s Barrow is reached by an outing for its map', () => {
  const content = shippedContent();
  const dungeons = ['ossuary', 'silvered_halls', 'drowned_wheel'].map((name) => ({
    id: `base:${name}`,
    runs: 1,
    victories: 1,
    deepestExit: 5,
    bestScore: 0,
  }));
  const trip = towardsNextGoal({ ...newProfile('1', content), dungeons }, content);
  expect(trip).toMatchObject({ dungeonId: 'base:wilds', seeks: 'base:barrow_map' });
});
