import svgpath from 'svgpath';

export const FORMS = ['path', 'curve', 'limb'] as const;

type Form = (typeof FORMS)[number];
export type Geometry = { readonly [Each in Form]?: string | undefined };

/** A point that a curve or a limb runs through. */
export interface Knot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly isCorner: boolean;
}

const FARTHEST = 999;
const NUMBER = String.raw`-?\d{1,3}(\.\d+)?`;
const POINTS = {
  curve: { pattern: new RegExp(`^${NUMBER},${NUMBER}!?$`), example: '"40,-10"' },
  limb: { pattern: new RegExp(String.raw`^${NUMBER},${NUMBER},\d{1,3}(\.\d+)?!?$`), example: '"40,-10,12"' },
};

function wordsOf(text: string): string[][] {
  return text
    .replace(/\s*,\s*/g, ',')
    .split(';')
    .map((run) => run.match(/\S+/g) ?? [])
    .filter((words) => words.length > 0);
}

/** The runs of a curve or a limb that has no fault. */
export function knotsOf(text: string): Knot[][] {
  return wordsOf(text).map((words) =>
    words.map((word) => {
      const [x = 0, y = 0, width = 0] = word.split(',').map(Number.parseFloat);
      return { x, y, width, isCorner: word.endsWith('!') };
    }),
  );
}

function faultOfPath(text: string): string | undefined {
  const numbers: number[] = [];
  const path = svgpath(text);
  if ('err' in path && typeof path.err === 'string' && path.err)
    return `This is not the "d" of an SVG path: ${path.err.replace('SvgPath: ', '')}`;
  path
    .abs()
    .unarc()
    .iterate(([, ...values]) => void numbers.push(...values));
  const isNear = numbers.every((value) => Math.abs(value) <= FARTHEST);
  return isNear ? undefined : `A path stays within ${FARTHEST} of its joint`;
}

export function faultOf(form: Form, text: string): string | undefined {
  if (form === 'path') return faultOfPath(text);
  const { pattern, example } = POINTS[form];
  const runs = wordsOf(text);
  const wrong = runs.flat().find((word) => !pattern.test(word));
  if (wrong !== undefined)
    return `"${wrong.slice(0, 40)}" is no point of a ${form}. One is written like ${example}, with numbers up to ${FARTHEST}`;
  return form === 'curve' && runs.some((words) => words.length < 2)
    ? 'A curve needs two points or more'
    : undefined;
}
