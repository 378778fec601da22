import { describe, expect, it } from 'vitest';
import {
  figureText,
  isFigureSound,
  readFigure,
} from '../../../src-renderer/screens/studio/editor/forms/figure-text';
import { followRows } from '../../../src-renderer/screens/studio/editor/forms/row-keys';

const figure = (number: object, takesFormula = true): any => ({
  type: 'figure',
  number,
  takesRange: true,
  takesFormula,
});
const AMOUNT = figure({ isWhole: true });

describe('a box for a figure', () => {
  it.each([
    [' 12 ', 12],
    ['3-5', [3, 5]],
    ['-5 to -2', [-5, -2]],
    ['5-3', '5-3'],
    ['roll * 2', 'roll * 2'],
  ])('reads "%s", and shows it so that it reads the same', (typed, value) => {
    expect(readFigure(typed, AMOUNT)).toEqual(value);
    expect(readFigure(figureText(value), AMOUNT)).toEqual(value);
  });

  it('takes a percentage for a share', () => {
    expect(readFigure('7%', figure({ isWhole: false }))).toBe(0.07);
  });

  it('holds what is typed to the bounds', () => {
    const health = figure({ isWhole: true, min: 1, max: 9 }, false);
    const typed = ['1-9', '0', '10', '1.5', '5-3', 'lots'];
    expect(typed.filter((text) => isFigureSound(readFigure(text, health), health))).toEqual(['1-9']);
  });
});

describe('the rows of a list', () => {
  it.each([
    ['one is put before them', 'abc', 'xabc', [3, 0, 1, 2]],
    ['one is removed', 'abc', 'ac', [0, 2]],
    ['two change places', 'abc', 'bac', [1, 0, 2]],
    ['the first of two that are alike is changed', 'aab', 'xab', [0, 1, 2]],
  ])('keep their keys when %s', (_, before, after, keys) => {
    expect(followRows({ texts: [...before], keys: [0, 1, 2], next: 3 }, [...after]).keys).toEqual(keys);
  });
});
