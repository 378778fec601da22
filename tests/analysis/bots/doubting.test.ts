import { expect, it } from 'vitest';
import { reckonOdds } from '../../../src-main/analysis/bots/doubting/odds';
import { corridor } from '../../support/arena';
import { decisionOf } from './decision';

/** A fight's sign, with one witness against it that allows a chest. */
function oddsOfAFight(left: Record<string, number>) {
  const witnesses = { sound: ['combat', 'treasure'], air: ['treasure', 'rest'] };
  const view: any = {
    room: {},
    doors: () => [{ id: 'a', sign: 'combat', doubt: 'any', witnesses }],
    floor: () => ({ rooms: [] }),
    tally: () => ['combat', 'treasure', 'event', 'rest'].map((type) => ({ type, total: left[type] ?? 0 })),
  };
  return reckonOdds(view).get('a')!.get('combat');
}

it('settles a doubtful door by the tally', () => {
  expect(oddsOfAFight({ combat: 2, event: 1 })).toBe(1);
  expect(oddsOfAFight({ treasure: 2, event: 1 })).toBe(0);
  expect(oddsOfAFight({ combat: 3, treasure: 3 })).toBeCloseTo(0.6, 1);
});

it('careful calls a phantom, and trusting fights on', () => {
  const triggers = [{ on: 'fightStart', effects: [{ type: 'phantom' }] }];
  const play = corridor([{ monster: 'foe' }], {
    monsters: [{ id: 'foe', name: 'Foe', hp: 90, damage: 2, triggers }],
  });
  play.do(decisionOf('trusting', play));
  expect(decisionOf('trusting', play).type).toBe('skill');
  expect(decisionOf('careful', play).type).toBe('callPhantom');
  play.do(decisionOf('careful', play));
  expect(decisionOf('careful', play).type).toBe('skill');
});
