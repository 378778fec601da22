import { expect, it } from 'vitest';
import { presentRunEnd } from '../../../src-main/presentation';
import { Expedition, QUIET_KEEPS } from '../../support/expedition';
import { contentWhere } from '../../support/worlds';

it('takes the strongholds that an outing sighted or came back to from the run, and need not shape their land', () => {
  const first = new Expedition(QUIET_KEEPS).cross('east');
  const play = new Expedition(QUIET_KEEPS, { wildsMemory: first.memory }).cross('east', 'east');
  const { run, content } = play.do({ type: 'abandon' });
  const strongholdsIn = (ended, registry) =>
    presentRunEnd(ended, registry)
      .reckoning[0].truth.chunks.filter(({ sign }) => sign.label === 'a stronghold')
      .map(({ at }) => at.join());

  // As format 1 saved it.
  const unkept = JSON.parse(JSON.stringify(run, (key, value) => (key === 'landmark' ? undefined : value)));
  const shaped = strongholdsIn(unkept, content);
  expect(shaped).toEqual(expect.arrayContaining(['1,0', '3,0']));
  expect(strongholdsIn(run, contentWhere({ strongholdChance: 0, strongholdChancePerDepth: 0 }))).toEqual(
    shaped,
  );
});
