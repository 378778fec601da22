import { expect, it } from 'vitest';
import { createPadReader } from '../../../src-renderer/input/pad-reader';

function pad(pressed: number[], axes = [0, 0]) {
  return [
    { buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) })), axes },
  ];
}

it('presses a held button once, and again only after it is let go', () => {
  const read = createPadReader();
  const presses = [read(pad([0]), 0), read(pad([0]), 5000), read(pad([]), 5010), read(pad([0]), 5020)];
  expect(presses.map((each) => each.map(({ action }) => action))).toEqual([['confirm'], [], [], ['confirm']]);
});

it('repeats a held direction after a pause', () => {
  const read = createPadReader();
  const times = [0, 200, 400, 450, 520].filter((now) => read(pad([13]), now).length > 0);
  expect(times).toEqual([0, 400, 520]);
});

it('reads the stick along its stronger axis, and ignores drift', () => {
  const read = createPadReader();
  expect(read(pad([], [0.3, -0.2]), 0)).toEqual([]);
  expect(read(pad([], [-0.9, 0.7]), 10)).toEqual([{ action: 'left', repeat: false }]);
});
