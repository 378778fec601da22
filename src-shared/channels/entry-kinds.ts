import { z } from 'zod';

const entryKindSchema = z.strictObject({
  id: z.string(),
  /** What one of them is called. */
  label: z.string(),
  emblem: z.string(),
  canBeAdded: z.boolean(),
  /** What the other loaded packs have of it, by name: all that the pack can patch or extend. */
  others: z.array(z.strictObject({ id: z.string(), name: z.string() })),
});

export const entryKindChannels = {
  /** In the order of the editor's list, the manifest first. */
  getEntryKinds: { request: z.strictObject({ packId: z.string() }), response: z.array(entryKindSchema) },
};

export type EntryKind = z.infer<typeof entryKindSchema>;
