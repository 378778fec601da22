import type { z } from 'zod';

/** Data that does not fit is passed on as it is, so that the newest schema says what is wrong with it. */
export function liftBy(schema: z.ZodType): (data: unknown) => unknown {
  return (data) => schema.safeParse(data).data ?? data;
}

/** Format 1 knew its skills and statuses by bare names. */
export function baseId(name: string): string {
  return `base:${name}`;
}
