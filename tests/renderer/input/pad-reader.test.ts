import { expect, it } from 'vitest';
import { padBindingsOf, rebindPad } from '../../../src-renderer/input/pad-bindings';
import { createPadReader } from '../../../src-renderer/input/pad-reader';

function pad(pressed: number[], axes = [0, 0], mapping: GamepadMappingType = 'standard') {
  return [
    {
      id: 'Odd Pad',
      mapping,
      buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) })),
      axes,
    },
  ];
}

it('presses a held button once, and again only after it is let go', () => {
  const read = createPadReader(() => ({}));
  const presses = [read(pad([0]), 0), read(pad([0]), 5000), read(pad([]), 5010), read(pad([0]), 5020)];
  expect(presses.map((each) => each.map(({ action }) => action))).toEqual([['confirm'], [], [], ['confirm']]);
});

it('repeats a held direction after a pause', () => {
  const read = createPadReader(() => ({}));
  const times = [0, 200, 400, 450, 520].filter((now) => read(pad([13]), now).length > 0);
  expect(times).toEqual([0, 400, 520]);
});

it('reads the stick along its stronger axis, and ignores drift', () => {
  const read = createPadReader(() => ({}));
  expect(read(pad([], [0.3, -0.2]), 0)).toEqual([]);
  expect(read(pad([], [-0.9, 0.7]), 10)).toMatchObject([{ action: 'left', repeat: false }]);
});

it('takes no action from a pad without the standard mapping, but for what the player has bound', () => {
  const actions = (rebound: any) =>
    createPadReader(() => rebound)(pad([0, 2], [-1, 0, 0, 1], ''), 0).flatMap(({ action }) => action ?? []);
  expect(actions({})).toEqual([]);
  expect(actions({ 'Odd Pad': { confirm: 'b2', down: 'a3+' } })).toEqual(['confirm', 'down']);
});

it('exchanges buttons when one is taken, and does not act on one that is bound while it is down', () => {
  let rebound = {};
  const read = createPadReader(() => rebound);
  read(pad([1]), 0);
  rebound = { standard: rebindPad(padBindingsOf('standard', {}), 'confirm', 'b1') };
  const presses = [read(pad([1]), 10), read(pad([0]), 20), read(pad([1]), 30)];
  expect(presses.map((each) => each.map(({ action }) => action))).toEqual([[], ['back'], ['confirm']]);
});

it('never leaves two actions on one button', () => {
  expect(rebindPad({ confirm: 'b2' }, 'back', 'b2')).toEqual({ back: 'b2' });
});
