import { z } from 'zod';
import { CHOICE_ACTIONS } from './choice-actions';

const inputActionSchema = z.enum([
  ...CHOICE_ACTIONS,
  'up',
  'down',
  'left',
  'right',
  'confirm',
  'back',
  'menu',
  'previous',
  'next',
  'map',
  'bag',
  'zoomIn',
  'zoomOut',
  'aimPrevious',
  'aimNext',
  'doubt',
]);

const percent = z.int().min(0).max(100);

/** What the settings screen changes. Every field has a default, so an older file is still whole. */
export const preferencesSchema = z.strictObject({
  /** A language's tag. Null follows Steam, or else the system. */
  language: z.string().max(100).nullable().default(null),
  fullScreen: z.boolean().default(false),
  muted: z.boolean().default(false),
  masterVolume: percent.default(70),
  musicVolume: percent.default(70),
  ambienceVolume: percent.default(70),
  effectsVolume: percent.default(80),
  /** In percent. */
  textScale: z.int().min(100).max(200).default(100),
  typeface: z.enum(['book', 'plain']).default('book'),
  motion: z.enum(['system', 'full', 'reduced']).default('system'),
  /** Null until the first launch has picked what suits the machine. */
  effects: z.enum(['full', 'fewer']).nullable().default(null),
  /** The keys that the player has rebound, as `KeyboardEvent.code`. */
  keys: z.partialRecord(inputActionSchema, z.string().min(1).max(40)).default({}),
  /** The gamepad controls that the player has bound, under `standard` or the id of a pad without that mapping. */
  padButtons: z
    .record(z.string(), z.partialRecord(inputActionSchema, z.string().regex(/^(b\d+|a\d+[+-])$/)))
    .default({}),
});

export type InputAction = z.infer<typeof inputActionSchema>;
export type Preferences = z.infer<typeof preferencesSchema>;
