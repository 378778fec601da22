import { describe, expect, it } from 'vitest';
import { EEL, pack } from './support/files';
import { load } from './support/packs';

const options = [{ id: 'hard', name: 'Hard', type: 'boolean', default: false }];

async function messagesOf(statement: object) {
  const eel = { ...EEL, moves: [{ id: 'slash', name: 'Slash' }] };
  return (await load(pack('a', { 'monsters/all.json': [eel, statement] }, { options }))).messages;
}

describe('a slip in a patch gets one message, which says what to type', () => {
  it.each([
    [{ patch: 'eel', multiply: { hp: '+10%' } }, 'Write 1.1, without quotes.'],
    [{ patch: 'eel', multiply: { hp: '-25%' } }, 'Write 0.75, without quotes.'],
    [{ patch: 'eel', multiply: { hp: '1,5' } }, 'Write 1.5, without quotes.'],
    [{ patch: 'eel', multiply: 2 }, 'such as {"hp": 1.5}.'],
    [{ patch: 'configs/dread', multiply: { tierStarts: 0.8 } }, 'such as {"uneasy": 1.5}.'],
    [{ patch: 'dread', descent: 9 }, 'Did you mean "configs/dread"?'],
    [{ patch: 'eel', if: 'hard', armor: 1 }, "For the option, write option('hard')."],
    [{ patch: { kind: 'monster' }, armour: 1 }, 'Did you mean "armor"?'],
    [{ patch: { kind: 'monster' }, where: { type: 'elite' } }, 'It goes inside "patch", beside "kind".'],
    [{ patch: 'eel', moves: [{ id: 'slahs', damage: 3 }] }, 'makes a new one. Did you mean "slash"?'],
    [{ patch: 'eel', moves: [{ id: 'spit', damage: 3 }] }, '"name" is missing. It is text.'],
  ])('%j', async (statement, ending) => {
    expect((await messagesOf(statement)).map((message) => message.slice(-ending.length))).toEqual([ending]);
  });
});

it('tuning that a patch resets is asked for with no made-up figure', async () => {
  expect(await messagesOf({ patch: 'configs/dread', descent: null, watcher: null })).toEqual([
    '"descent" is missing. It is a whole number from 0 to 100.',
    '"watcher" is missing. It is an object with "dreadAfter" and "growth".',
  ]);
});
