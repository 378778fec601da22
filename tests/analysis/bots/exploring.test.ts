import { describe, expect, it } from 'vitest';
import { BOT_NAMES, type BotName } from '../../../src-main/analysis/bots';
import { corridor, type CorridorOptions, type RoomInput } from '../../support/arena';
import { exit, STAIRS } from '../../support/dungeons';
import type { Play } from '../../support/play';
import { botFor, decisionOf } from './decision';

const drawn = (rooms: object[], options: CorridorOptions = {}) =>
  corridor([], { ...options, floor: { rooms: rooms as RoomInput[] } });

function playOut(name: BotName, play: Play, leaveAt?: number) {
  const decide = botFor(name, play, leaveAt);
  for (let steps = 0; !play.run.ending && steps < 500; steps++) play.do(decide());
  return play.run;
}

function fork(north: object, east: object, options?: CorridorOptions) {
  const hall = { id: 'hall', exits: [exit('north', 'a'), exit('east', 'b')] };
  const arms = [
    { id: 'a', ...north, exits: [exit('east', 'stairs')] },
    { id: 'b', ...east, exits: [exit('north', 'stairs')] },
  ];
  return drawn([hall, ...arms, STAIRS], options);
}

const directionTaken = (name: BotName, play: Play) =>
  ['north', 'east'].find(
    (way) => JSON.stringify(play.button(`door/${way}`).command) === JSON.stringify(decisionOf(name, play)),
  );

describe('at a fork', () => {
  const FIGHT = { monster: 'foe' };
  const CHEST = { chest: 'standard' };
  const directions = (name: BotName, options?: CorridorOptions) =>
    [fork(FIGHT, CHEST, options), fork(CHEST, FIGHT, options)].map((play) => directionTaken(name, play));

  it('careful takes the door that promises treasure', () => {
    expect(directions('careful')).toEqual(['east', 'north']);
  });

  const disguised = () => fork({ ...FIGHT, seems: 'treasure' }, { type: 'passage' });

  it('trusting believes a lie', () => {
    expect(directionTaken('trusting', disguised())).toBe('north');
  });

  it.each(['careful', 'paranoid'] as const)('%s calls a lie, and then goes round the fight', (name) => {
    const play = disguised();
    expect(decisionOf(name, play).type).toBe('callDoor');
    play.do(decisionOf(name, play));
    expect(directionTaken(name, play)).toBe('east');
  });

  it.each(['blind', 'reckless'] as const)('%s takes the same door whatever it promises', (name) => {
    expect(directions(name)).toEqual(['north', 'north']);
  });
});

describe('careful, between fights', () => {
  it('drinks only when little would be wasted', () => {
    const play = corridor([], { bring: ['draught'] });
    expect(decisionOf('careful', play.with({ health: 45 })).type).toBe('move');
    expect(decisionOf('careful', play.with({ health: 30 })).type).toBe('use');
  });

  it('wields a better weapon that it finds, and leaves a worse one in the bag', () => {
    const items = [9, 3].map((damage) => ({
      id: `axe${damage}`,
      name: 'Axe',
      type: 'weapon' as const,
      damage,
    }));
    const { hero } = playOut('careful', corridor([{ items: ['axe9'] }, { items: ['axe3'] }], { items }), 1);
    expect(hero.equipment.weapon?.templateId).toBe('axe9');
  });

  it('makes room in a full bag for something dearer', () => {
    const { hero } = playOut(
      'careful',
      corridor([{ items: ['crown'] }], {
        bring: ['gem', 'gem', 'gem'],
        items: [{ id: 'crown', name: 'Crown', type: 'valuable', value: 200 }],
      }),
      1,
    );
    expect(hero.bag.map(({ templateId }) => templateId)).toEqual(['gem', 'gem', 'crown']);
  });

  it('walks past a bargain that would kill it', () => {
    const effects = [
      { type: 'health' as const, amount: -10 },
      { type: 'gold' as const, amount: 500 },
    ];
    const events = [{ id: 'altar', name: 'Altar', choices: [{ id: 'bleed', label: 'Bleed', effects }] }];
    const play = corridor([{ event: 'altar' }], { events }).press('door/east');
    expect(decisionOf('careful', play).type).toBe('choose');
    expect(decisionOf('careful', play.with({ health: 10 })).type).toBe('move');
  });
});

describe.each(BOT_NAMES)('%s', (name) => {
  const dungeon = { dread: { perRoom: 0, perTurn: 0 } };

  it('fetches a key and pulls a lever to reach the stairs', () => {
    const lever = {
      id: 'lever',
      name: 'Lever',
      use: { label: 'Pull', effects: [{ type: 'flag', flag: 'pulled' }] },
    };
    const rooms = [
      {
        id: 'hall',
        exits: [
          exit('north', 'stairs', { flag: 'pulled' }),
          exit('east', 'store'),
          exit('west', 'winch', { key: 'key' }),
        ],
      },
      { id: 'store', items: ['key'] },
      { id: 'winch', scenery: [lever] },
      STAIRS,
    ];
    expect(playOut(name, drawn(rooms, { dungeon })).ending).toMatchObject({ outcome: 'won', floor: 2 });
  });

  it('leaves on the floor that it was told to', () => {
    expect(playOut(name, corridor([], { dungeon }), 1).ending).toMatchObject({
      outcome: 'extracted',
      floor: 1,
    });
  });
});
