import { z } from 'zod';
import { problemViewSchema } from '../channels/mods';

export const jsonSchema = z.json();
/** The keys that lead from an entry to one of its values. */
export const jsonPathSchema = z.array(z.union([z.string(), z.int()]));

/** The `handle` and `kind` of `pack.json`. */
export const MANIFEST_HANDLE = 'pack';

const writtenEntrySchema = z.strictObject({
  /** Names the entry in a request. It lasts through every edit but a renaming. */
  handle: z.string(),
  /** A kind of content such as `monster`, or `pack` for the manifest, or `tuning`. */
  kind: z.string(),
  /** The full id that it makes or patches. Null for the manifest, a selector, or an entry that lacks one. */
  id: z.string().nullable(),
  /** What a list calls it. */
  name: z.string(),
  file: z.string(),
  isPatch: z.boolean(),
  /** Exactly as written, with bare ids and without defaults. */
  value: z.record(z.string(), jsonSchema),
  /** What a patch or an `extends` is laid over, merged and with full ids. */
  beneath: z.record(z.string(), jsonSchema).nullable(),
});

const editorProblemSchema = problemViewSchema.extend({
  /** Null where it belongs to no entry, as in a file that does not parse. */
  handle: z.string().nullable(),
  /** For a missing field, the path of the object that lacks it. */
  path: jsonPathSchema,
});

export const editorViewSchema = z.strictObject({
  key: z.string(),
  id: z.string(),
  name: z.string(),
  /** An edit names the revision that it was made on. */
  revision: z.string(),
  /** The load that read these very files. Null until there is one, and `status` and `problems` are then of the last. */
  loadNumber: z.int().nullable(),
  /** The solver has yet to add its problems. */
  isProving: z.boolean(),
  /** Whether the game has it now. One that is faulty or turned off can still be edited. */
  status: z.enum(['loaded', 'faulty', 'disabled', 'superseded']),
  /** The manifest comes first. */
  entries: z.array(writtenEntrySchema),
  /** Files that do not parse. Their entries are not listed, and the Studio leaves them alone. */
  brokenFiles: z.array(z.string()),
  /** Its images and sounds, as a field names them: `art/eel.png`. */
  media: z.array(z.string()),
  /** The loader's, and the solver's once it has finished. Errors come first. */
  problems: z.array(editorProblemSchema),
  /** The step that each would take back or take again, in words, or null where there is none. */
  undo: z.string().nullable(),
  redo: z.string().nullable(),
});

export const editablePacksSchema = z.strictObject({
  /** The author's own folders, loaded or not. */
  packs: z.array(z.strictObject({ key: z.string(), id: z.string(), name: z.string() })),
  /** Every loaded dungeon, with the key of its pack where that can be edited. */
  dungeons: z.array(z.strictObject({ id: z.string(), name: z.string(), packKey: z.string().nullable() })),
});

export type Json = z.infer<typeof jsonSchema>;
export type JsonPath = z.infer<typeof jsonPathSchema>;
export type WrittenEntry = z.infer<typeof writtenEntrySchema>;
export type EditorProblem = z.infer<typeof editorProblemSchema>;
export type EditorView = z.infer<typeof editorViewSchema>;
export type EditablePacks = z.infer<typeof editablePacksSchema>;
