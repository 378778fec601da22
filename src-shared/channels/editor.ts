import { z } from 'zod';
import { editablePacksSchema, editorViewSchema, jsonPathSchema, jsonSchema } from '../views/editor';
import { problemViewSchema } from './mods';

export const MAX_NAME_LENGTH = 100;

const packSchema = z.strictObject({ key: z.string() });
/** Paths are read against that revision, and then followed to wherever their values have moved. */
const revisedSchema = packSchema.extend({ revision: z.string() });
const placeSchema = z.strictObject({ handle: z.string(), path: jsonPathSchema.min(1) });
const uploadFields = { fileName: z.string().min(1).max(255), base64: z.string() };

const editSchema = z.discriminatedUnion('op', [
  /** Makes the objects on the way that are missing. */
  placeSchema.extend({ op: z.literal('set'), value: jsonSchema }),
  /** The path ends in an index, or in -1 for the end. Makes the list if it is missing. */
  placeSchema.extend({ op: z.literal('insert'), value: jsonSchema }),
  placeSchema.extend({ op: z.literal('remove') }),
  /** Takes a member of a list, with its comments, to the index `to`. */
  placeSchema.extend({ op: z.literal('move'), to: z.int().min(0) }),
  /** A new entry, in a file of its own. One with no `id` and no `patch` gets a free id, made from its `name`, which is kept if its kind has one. */
  z.strictObject({ op: z.literal('create'), kind: z.string(), value: z.record(z.string(), jsonSchema) }),
  z.strictObject({ op: z.literal('delete'), handle: z.string() }),
]);

const editedSchema = z.strictObject({
  view: editorViewSchema,
  /** The entry that was made, renamed or changed last, if it is still there. */
  handle: z.string().nullable(),
});

const exportSchema = z.discriminatedUnion('outcome', [
  z.strictObject({ outcome: z.literal('exported'), file: z.string() }),
  z.strictObject({ outcome: z.literal('refused'), problems: z.array(problemViewSchema) }),
]);

/** A change on the disk is announced under the topic `packs`. */
export const editorChannels = {
  getEditablePacks: { request: z.null(), response: editablePacksSchema },
  getEditor: { request: packSchema, response: editorViewSchema },
  /** `handle` is the new pack's dungeon. */
  createPack: {
    request: z.strictObject({
      name: z.string().trim().min(1).max(MAX_NAME_LENGTH),
      /** The full id of a dungeon to copy, or null for the least that plays. */
      copyOf: z.string().nullable(),
    }),
    response: editedSchema,
  },
  /** One step to undo, made whole or not at all. Each edit sees the work of those before it. */
  editPack: {
    request: revisedSchema.extend({ edits: z.array(editSchema).min(1) }),
    response: editedSchema,
  },
  /** Mends every reference in the pack, and writes `renamed`. `to` is a bare id. */
  renameEntry: { request: packSchema.extend({ handle: z.string(), to: z.string() }), response: editedSchema },
  /** `path` leads to the room, in a dungeon. */
  renameRoom: {
    request: revisedSchema.extend({ ...placeSchema.shape, to: z.string() }),
    response: editedSchema,
  },
  /** Finds or begins this pack's patch of an entry or a file of tuning, and depends on the pack that owns it. */
  patchEntry: { request: packSchema.extend({ id: z.string() }), response: editedSchema },
  /** Copies an image or a sound into the pack, and names it in the field at `path`. */
  addMedia: {
    request: revisedSchema.extend({ ...placeSchema.shape, ...uploadFields }),
    response: editedSchema,
  },
  undoEdit: { request: packSchema, response: editedSchema },
  redoEdit: { request: packSchema, response: editedSchema },
  /** Checks and proves the pack, and writes its zip into the folder of exports. */
  exportPack: { request: packSchema, response: exportSchema },
  openExportsFolder: { request: z.null(), response: z.null() },
  openPackFolder: { request: packSchema, response: z.null() },
  /** Makes a new pack of a Trizbort map. */
  importMap: {
    request: z.strictObject(uploadFields),
    response: editedSchema.extend({
      skipped: z.array(z.strictObject({ line: z.int(), reason: z.string() })),
      /** Whatever else was left out, or that its author should know. */
      notes: z.array(z.string()),
    }),
  },
};

export type Edit = z.infer<typeof editSchema>;
export type Edited = z.infer<typeof editedSchema>;
export type PackExport = z.infer<typeof exportSchema>;
