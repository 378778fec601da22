import { z } from 'zod';
import { artSchema, proofSchema } from '../views/parts';

export const problemViewSchema = z.strictObject({
  severity: z.enum(['error', 'warning']),
  code: z.string(),
  message: z.string(),
  /** `file:line:column` inside the pack, or the file alone where the whole of it is at fault. */
  place: z.string(),
  excerpt: z.strictObject({ line: z.int(), text: z.string(), caret: z.int() }).nullable(),
});

const optionFields = { id: z.string(), name: z.string(), description: z.string() };

const optionViewSchema = z.discriminatedUnion('type', [
  z.strictObject({ ...optionFields, type: z.literal('boolean'), value: z.boolean() }),
  z.strictObject({ ...optionFields, type: z.literal('number'), value: z.number() }),
  z.strictObject({
    ...optionFields,
    type: z.literal('choice'),
    value: z.string(),
    choices: z.array(z.strictObject({ value: z.string(), label: z.string() })),
  }),
]);

const changedEntrySchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  /** Those that the pack has a hand in, each with what every pack did to it, in order. */
  fields: z.array(z.strictObject({ path: z.string(), value: z.string(), steps: z.array(z.string()) })),
});

const packChangesSchema = z.strictObject({
  /** One for each kind of entry, and one for the tuning. */
  groups: z.array(
    z.strictObject({
      label: z.string(),
      emblem: z.string(),
      entries: z.array(changedEntrySchema),
      unlisted: z.int(),
    }),
  ),
  /** Why a pack that is off would not load. */
  problems: z.array(problemViewSchema),
});

const packViewSchema = z.strictObject({
  /** Tells apart two copies of one pack, and stays the same across reloads. */
  key: z.string(),
  id: z.string(),
  name: z.string(),
  /** Null where no manifest could be read. Such a pack cannot be turned off or moved. */
  version: z.string().nullable(),
  description: z.string(),
  authors: z.array(z.string()),
  art: artSchema,
  path: z.string(),
  form: z.enum(['folder', 'zip', 'file']),
  origin: z.enum(['base', 'shipped', 'workshop', 'user']),
  status: z.enum(['loaded', 'faulty', 'disabled', 'superseded']),
  /** The solver's word on the dungeons that it has a hand in, or null where none is called for. */
  proof: proofSchema.nullable(),
  /** What else removing it would do, or null where it is not the player's to remove. */
  removal: z.strictObject({ consequences: z.array(z.string()) }).nullable(),
  /** The player's switch, or null where the pack has none. */
  enabled: z.boolean().nullable(),
  canMoveEarlier: z.boolean(),
  canMoveLater: z.boolean(),
  needs: z.array(z.string()),
  /** Its entries, counted by kind. */
  adds: z.array(z.strictObject({ label: z.string(), emblem: z.string() })),
  options: z.array(optionViewSchema),
  problems: z.array(problemViewSchema),
});

const backupViewSchema = z.strictObject({ path: z.string(), name: z.string(), modifiedAt: z.number() });

const modsViewSchema = z.strictObject({
  /** In load order. */
  packs: z.array(packViewSchema),
  /** What was replaced or removed, and can be restored. */
  backups: z.array(backupViewSchema),
  modsOff: z.boolean(),
  folder: z.string(),
});

const installationSchema = z.discriminatedUnion('outcome', [
  z.strictObject({
    outcome: z.literal('installed'),
    packs: z.array(packViewSchema),
    /** A sentence for each other pack or copy that it has put out of use. */
    consequences: z.array(z.string()),
  }),
  z.strictObject({ outcome: z.literal('refused'), reason: z.string(), problems: z.array(problemViewSchema) }),
]);

export const modsChannels = {
  getMods: { request: z.null(), response: modsViewSchema },
  reloadPacks: { request: z.null(), response: modsViewSchema },
  setPackEnabled: {
    request: z.strictObject({ id: z.string(), enabled: z.boolean() }),
    response: modsViewSchema,
  },
  /** A number may be given as it was typed. */
  setPackOption: {
    request: z.strictObject({
      id: z.string(),
      option: z.string(),
      value: z.union([z.boolean(), z.number(), z.string()]),
    }),
    response: modsViewSchema,
  },
  getPackChanges: { request: z.strictObject({ key: z.string() }), response: packChangesSchema },
  movePack: {
    request: z.strictObject({ id: z.string(), direction: z.enum(['earlier', 'later']) }),
    response: modsViewSchema,
  },
  setModsOff: { request: z.strictObject({ modsOff: z.boolean() }), response: modsViewSchema },
  openModsFolder: { request: z.null(), response: z.null() },
  installPack: {
    request: z.strictObject({ fileName: z.string().min(1).max(255), base64: z.string() }),
    response: installationSchema,
  },
  removePack: { request: z.strictObject({ key: z.string() }), response: modsViewSchema },
  restorePack: { request: z.strictObject({ path: z.string() }), response: installationSchema },
};

export type ProblemView = z.infer<typeof problemViewSchema>;
export type PackView = z.infer<typeof packViewSchema>;
export type OptionView = z.infer<typeof optionViewSchema>;
export type PackChanges = z.infer<typeof packChangesSchema>;
export type BackupView = z.infer<typeof backupViewSchema>;
export type ModsView = z.infer<typeof modsViewSchema>;
export type Installation = z.infer<typeof installationSchema>;
