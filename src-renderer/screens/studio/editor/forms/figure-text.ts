import type { Json } from '../../../../../src-shared/views/editor';
import type { Bounds, ControlOf } from '../../../../../src-shared/views/forms';
import { orList, t } from '../../../../../src-shared/words';
import { asText } from '../../../../../src-shared/forms/json';

type Figure = ControlOf<'figure'>;

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)$/;
const PERCENTAGE = /^(-?\d+\.?\d*)\s*%$/;
const RANGE = /^(-?\d+)\s*(\.\.|–|to|-)\s*(-?\d+)$/;
const UNBROKEN_RANGE = '3-\u20605';

export function figureText(value: Json | undefined): string {
  if (!Array.isArray(value) || value.length !== 2) return asText(value);
  const [lowest, highest] = value.map(Number);
  const isPlain = lowest !== undefined && highest !== undefined && lowest >= 0 && lowest <= highest;
  return value.map(asText).join(isPlain ? '-' : '..');
}

/** A number, a range, or else the text itself. */
export function readFigure(typed: string, { number, takesRange, takesFormula }: Figure): Json {
  const text = typed.trim();
  if (!number) return typed;
  if (NUMBER.test(text)) return Number(text);

  const [, percent] = PERCENTAGE.exec(text) ?? [];
  if (percent !== undefined && !number.isWhole) return Number((Number(percent) / 100).toPrecision(12));
  const [, lowest, sign, highest] = RANGE.exec(text) ?? [];
  const isSubtraction = takesFormula && sign === '-' && Number(lowest) > Number(highest);
  return takesRange && sign && !isSubtraction ? [Number(lowest), Number(highest)] : typed;
}

export function isFigureSound(value: Json, { number, takesFormula }: Figure): boolean {
  if (typeof value === 'string' || !number) return takesFormula;
  const { isWhole, min = -Infinity, max = Infinity } = number;
  const numbers = [value].flat().map(Number);
  return numbers.every(
    (each, index) =>
      each >= (numbers[index - 1] ?? min) && each <= max && (!isWhole || Number.isInteger(each)),
  );
}

function describeNumber({ isWhole, min, max }: Bounds): string {
  if (min === undefined) return isWhole ? t('A whole number') : t('A number');
  if (max === undefined)
    return isWhole ? t('A whole number from {min}', { min }) : t('A number from {min}', { min });
  return isWhole
    ? t('A whole number from {min} to {max}', { min, max })
    : t('A number from {min} to {max}', { min, max });
}

/** What may be typed. */
export function describeFigure({ number, takesRange, takesFormula }: Figure): string {
  if (!number) return '';
  const forms = [
    describeNumber(number),
    ...(takesRange ? [t('a range such as {range}', { range: UNBROKEN_RANGE })] : []),
    ...(takesFormula ? [t('a formula')] : []),
  ];
  return t('{forms}.', { forms: orList(forms) });
}
