import type { z } from 'zod';
import { faultOf, FORMS, type Geometry } from '../geometry/notation';
import { colour } from './fields';

/** Of all its paths, curves and limbs together, in characters. */
const MAX_GEOMETRY = 100_000;

interface Part {
  readonly id: string;
  readonly on?: string | undefined;
  readonly like?: string | undefined;
  readonly shapes: readonly (Geometry & { readonly colour: string })[];
}

interface Figure {
  readonly colours: Readonly<Record<string, string>>;
  readonly parts: readonly Part[];
  readonly stances: Readonly<Record<string, Readonly<Record<string, number>>>>;
}

export function checkShape(shape: Geometry, context: z.RefinementCtx): void {
  const [form, second] = FORMS.filter((each) => shape[each] !== undefined);
  if (!form || second) {
    const message = 'A shape has one of "path", "curve" and "limb"';
    context.addIssue({ code: 'custom', path: second ? [second] : [], message });
    return;
  }
  const message = faultOf(form, shape[form] ?? '');
  if (message) context.addIssue({ code: 'custom', path: [form], message });
}

function isOnItself(part: Part, parts: ReadonlyMap<string | undefined, Part>): boolean {
  const above = new Set<Part>();
  for (let next = parts.get(part.on); next && !above.has(next); next = parts.get(next.on)) above.add(next);
  return above.has(part);
}

function lengthOf(part: Part | undefined): number {
  return (part?.shapes ?? []).reduce(
    (sum, { path, curve, limb }) => sum + (path ?? curve ?? limb ?? '').length,
    0,
  );
}

export function checkFigure({ colours, parts, stances }: Figure, context: z.RefinementCtx): void {
  const byId = new Map<string | undefined, Part>(parts.map((part) => [part.id, part]));
  const refuse = (path: PropertyKey[], message: string): void =>
    context.addIssue({ code: 'custom', path, message });
  const requireName = (
    what: string,
    given: string | undefined,
    known: string[],
    path: PropertyKey[],
  ): void => {
    if (given === undefined || known.includes(given)) return;
    const params = { code: 'unknown-id', given, known };
    context.addIssue({ code: 'custom', path, message: `It has no ${what} "${given}"`, params });
  };
  const [partIds, colourNames] = [parts.map(({ id }) => id), Object.keys(colours)];

  parts.forEach((part, index) => {
    requireName('part', part.on, partIds, ['parts', index, 'on']);
    requireName('part', part.like, partIds, ['parts', index, 'like']);
    if (isOnItself(part, byId)) refuse(['parts', index, 'on'], `The part "${part.id}" would be on itself`);
    if (byId.get(part.like)?.like !== undefined)
      refuse(
        ['parts', index, 'like'],
        `The part "${String(part.like)}" is itself like another. Name that one`,
      );
    part.shapes.forEach((shape, place) => {
      const path = ['parts', index, 'shapes', place, 'colour'];
      if (!shape.colour.startsWith('#')) requireName('colour', shape.colour, colourNames, path);
      else colour.safeParse(shape.colour).error?.issues.forEach(({ message }) => refuse(path, message));
    });
  });
  for (const [stance, turns] of Object.entries(stances))
    for (const id of Object.keys(turns)) requireName('part', id, partIds, ['stances', stance, id]);

  const length = parts.reduce((sum, part) => sum + lengthOf(part) + lengthOf(byId.get(part.like)), 0);
  if (length > MAX_GEOMETRY)
    refuse(['parts'], `Its shapes come to ${length} characters, and the limit is ${MAX_GEOMETRY}`);
}
