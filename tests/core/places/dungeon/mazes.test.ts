import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createBot } from '../../../../src-main/analysis/bots';
import { CONTENT_SCHEMAS } from '../../../../src-main/core/content';
import { runStateSchema } from '../../../../src-main/core/engine';
import { createRNG } from '../../../../src-main/core/foundation';
import { Glance } from '../../../../src-main/presentation/glance';
import { runViewSchema } from '../../../../src-shared/views/run';
import { DIRECTIONS } from '../../../../src-shared/vocabulary';
import { exit, STAIRS } from '../../../support/dungeons';
import { begin, hall, harm, lever, sets } from './drawn';

it.each([{}, { backtrack: false }, { map: false }])(
  'a bot finds its way through a maze with %j, and shuns what kills',
  (fields) => {
    const play = begin(
      [
        hall(
          exit('west', 'stairs', { effects: [harm(-999)] }),
          exit('north', 'hall'),
          exit('east', 'b', { back: 'north' }),
          exit('in', 'gate', { hiddenUntil: "flag('found')" }),
        ),
        { id: 'b', exits: [{ direction: 'down', to: [{ room: 'hall' }, { room: 'c' }] }] },
        {
          id: 'c',
          scenery: [lever({ effects: [sets('found')] }), { ...lever({ effects: [harm(-999)] }), id: 'axe' }],
          exits: [exit('up', 'b', { oneWay: true })],
        },
        { id: 'gate', scenery: [lever({ to: 'stairs' })] },
        STAIRS,
      ],
      { ...fields, dread: { perRoom: 0, perTurn: 0 } },
    );
    const bot = createBot('careful', {
      content: play.content,
      dungeonId: play.run.dungeonId,
      rng: createRNG('bot'),
    });
    for (let left = 40; left > 0 && !play.run.ending; left--)
      play.do(bot(new Glance(play.run, play.content)));
    expect(play.run.ending?.outcome).toBe('won');
  },
);

it('any tangle of exits can be walked, saved and shown, and each button’s figures hold', () => {
  const room = fc.nat(4).map((index) => `r${index}`);
  const door = fc.record(
    {
      direction: fc.constantFrom(...DIRECTIONS),
      to: fc.oneof(room, room, fc.array(fc.record({ room }), { minLength: 1, maxLength: 3 })),
      oneWay: fc.boolean(),
      hiddenUntil: fc.constant("flag('x')"),
      effects: fc.subarray([harm([-3, -1]), sets('x'), { type: 'clearFlag', flag: 'x' }]),
    },
    { requiredKeys: ['direction', 'to'] },
  );
  const floor = fc.array(fc.tuple(fc.array(door, { minLength: 1, maxLength: 3 }), fc.subarray([harm(-1)])), {
    minLength: 5,
    maxLength: 5,
  });
  fc.assert(
    fc.property(floor, (drawn) => {
      const rooms = drawn.map(([exits, onEnter], index) => ({ id: `r${index}`, exits, onEnter }));
      const floors = [{ floor: 1, rooms: [...rooms, STAIRS] }];
      fc.pre(CONTENT_SCHEMAS.dungeon.safeParse({ id: 'a', name: 'A', floors }).success);
      const play = begin([...rooms, STAIRS]);
      const rng = createRNG('walk');
      for (let left = 4; left > 0; left--) {
        const { choices } = runViewSchema.parse(play.view);
        expect(new Set(choices.map(({ id }) => id)).size).toBe(choices.length);
        if (choices.length === 0) break;
        const { command, figures } = rng.pick(choices);
        const [least, most] = figures?.find(({ kind }) => kind === 'harm')?.amount ?? [0, 0];
        const lost = play.run.hero.health - play.do(command).run.hero.health;
        expect(least <= lost && lost <= most).toBe(true);
      }
      expect(runStateSchema.parse(JSON.parse(JSON.stringify(play.run)))).toEqual(play.run);
    }),
    { seed: 20, numRuns: 20 },
  );
});
