/** For a schema that checks few values. By default zod first compiles it, which takes longer than checking a hundred. */
export const UNCOMPILED = { jitless: true } as const;
