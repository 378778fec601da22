import { z } from 'zod';
import { preferencesSchema } from '../../../src-shared/preferences';
import type { Message } from '../../../src-shared/words';

const windowSchema = z.object({
  x: z.int(),
  y: z.int(),
  width: z.int().positive(),
  height: z.int().positive(),
  maximized: z.boolean(),
});

const packChoicesSchema = z.object({
  /** Pack ids in the player's load order. */
  order: z.array(z.string()).default([]),
  disabled: z.array(z.string()).default([]),
  /** The packs that were turned on. It matters for those that are off by default. */
  enabled: z.array(z.string()).default([]),
  /** The packs' options that the player has set, by full id. */
  options: z.record(z.string(), z.union([z.boolean(), z.number(), z.string()])).default({}),
  /** Plays the base game alone, and keeps the choices above for later. */
  modsOff: z.boolean().default(false),
});

export const settingsSchema = z.object({
  window: windowSchema.nullable().default(null),
  packs: packChoicesSchema.prefault({}),
  // Not strict here: a preference that a later release added must not cost the player all the others.
  preferences: z.object(preferencesSchema.shape).prefault({}),
});

export type Settings = z.infer<typeof settingsSchema>;
export type WindowState = z.infer<typeof windowSchema>;

export interface SettingsStore {
  get: <Key extends keyof Settings>(key: Key) => Settings[Key];
  /** Never throws. A value that cannot be written is logged, and holds until the game is closed. */
  set: <Key extends keyof Settings>(key: Key, value: Settings[Key]) => void;
  /** Moves a damaged file aside. Returns what the player must be told of the file, if anything. */
  repair: () => readonly Message[] | null;
}
