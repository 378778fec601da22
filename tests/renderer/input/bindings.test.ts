import fc from 'fast-check';
import { expect, it } from 'vitest';
import { actionFor, BINDINGS, keyFor, keyName, rebind } from '../../../src-renderer/input/bindings';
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

it('names keys as they are printed', () => {
  expect(['KeyZ', 'Digit4', 'Escape', 'Numpad7', 'ShiftLeft'].map(keyName)).toEqual([
    'Z',
    '4',
    'Esc',
    'Numpad 7',
    'Shift Left',
  ]);
});
