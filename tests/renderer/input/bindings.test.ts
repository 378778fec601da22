import fc from 'fast-check';
import { expect, it } from 'vitest';
import { actionFor, BINDINGS, keyFor, rebind } from '../../../src-renderer/input/bindings';
import { keyName } from '../../../src-renderer/input/key-names';
import { padBindingsOf, STANDARD_PAD } from '../../../src-renderer/input/pad-bindings';
import { preferencesSchema } from '../../../src-shared/preferences';

const ACTIONS = BINDINGS.map(({ action }) => action);

it('has a key for every action that the settings know', () => {
  expect(ACTIONS.toSorted()).toEqual(preferencesSchema.shape.keys.unwrap().keyType.options.toSorted());
});

it('exchanges keys when one is taken', () => {
  const keys = rebind({}, 'map', 'KeyB');
  expect([actionFor('KeyB', keys), actionFor('KeyM', keys)]).toEqual(['map', 'bag']);
});

it('gives up a spare key to whatever is bound to it', () => {
  expect(actionFor('KeyW', {})).toBe('up');
  expect(actionFor('KeyW', rebind({}, 'choice1', 'KeyW'))).toBe('choice1');
});

it('leaves every action reachable after any rebinding', () => {
  const change = fc.tuple(
    fc.constantFrom(...ACTIONS),
    fc.constantFrom('KeyZ', 'KeyW', ...BINDINGS.map(({ key }) => key)),
  );
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const keys = changes.reduce((bound, [action, key]) => rebind(bound, action, key), {});
      expect(ACTIONS.map((action) => actionFor(keyFor(action, keys), keys))).toEqual(ACTIONS);
    }),
    { seed: 1 },
  );
});

it('finds the aim a free key and button, where older settings have given its own away', () => {
  const { keys, padButtons } = preferencesSchema.parse({
    keys: { confirm: 'KeyZ', map: 'KeyX', bag: 'KeyM' },
    padButtons: { standard: { map: 'b11', bag: 'b10' } },
  });
  expect(['KeyZ', 'KeyX', 'KeyM', 'KeyC', 'KeyV'].map((key) => actionFor(key, keys))).toEqual([
    'confirm',
    'map',
    'bag',
    'aimPrevious',
    'aimNext',
  ]);
  expect(padBindingsOf(STANDARD_PAD, padButtons)).toMatchObject({
    map: 'b11',
    aimPrevious: 'b2',
    aimNext: 'b3',
  });
});

it('names keys as they are printed', () => {
  expect(['KeyZ', 'Digit4', 'Escape', 'Numpad7', 'ShiftLeft'].map((key) => keyName(key, new Map()))).toEqual([
    'Z',
    '4',
    'Esc',
    'Numpad 7',
    'Shift Left',
  ]);
});

it.each([
  ['US', { KeyQ: 'q', KeyM: 'm', Minus: '-', Equal: '=', Digit1: '1' }, 'Q M − + 1'],
  ['French', { KeyQ: 'a', KeyM: ',', Minus: ')', Equal: '=', Digit1: '&' }, 'A , ) + 1'],
  ['German', { KeyQ: 'q', KeyM: 'm', Minus: 'ß', Equal: '´', Digit1: '1' }, 'Q M ß ´ 1'],
])('names keys as a %s keyboard has them', (_, typed, names) => {
  const layout = new Map(Object.entries(typed));
  expect([...layout.keys()].map((key) => keyName(key, layout)).join(' ')).toBe(names);
});
