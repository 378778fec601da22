import { z } from 'zod';

/** Each launch that saved, oldest first, with the revision of the save that it went on from. */
export const lineageSchema = z.array(z.strictObject({ writer: z.string(), from: z.int() }));

const WRITERS_KEPT = 40;

type Lineage = readonly Readonly<z.infer<typeof lineageSchema>[number]>[];

interface Descendant {
  readonly revision: number;
  readonly profile: { readonly seed: string };
  readonly lineage: Lineage;
}

function writerOf({ lineage }: Descendant, revision: number): string | undefined {
  return lineage.findLast(({ from }) => from < revision)?.writer;
}

/** The lineage of a save that `writer` makes from `parent`. */
export function lineageAfter(parent: Descendant | null, writer: string): Lineage {
  const lineage = parent?.lineage ?? [];
  if (lineage.at(-1)?.writer === writer) return lineage;
  return [...lineage, { writer, from: parent?.revision ?? 0 }].slice(-WRITERS_KEPT);
}

/** Whether `later` was played on from `earlier`, or is the same save. No clock is asked: two machines' may disagree. */
export function leadsTo(earlier: Descendant, later: Descendant): boolean {
  if (earlier.profile.seed !== later.profile.seed || earlier.revision > later.revision) return false;
  const writer = writerOf(later, earlier.revision);
  const isForgotten = writer === undefined && later.lineage.length === WRITERS_KEPT;
  return isForgotten || writer === writerOf(earlier, earlier.revision);
}

export function isSameSave(one: Descendant, other: Descendant): boolean {
  return one.revision === other.revision && leadsTo(one, other);
}
