import { z } from 'zod';
import { commandSchema } from '../commands';
import { DOOR_SOUNDS, ITEM_TYPES, RARITIES } from '../vocabulary';

/** A pack's image where `imageId` is set and can be loaded, else the built-in emblem. */
export const artSchema = z.strictObject({ emblem: z.string(), imageId: z.string().nullable() });

/** What a thing means to the player. The renderer picks its colour. */
export const toneSchema = z.enum(['plain', 'muted', 'danger', 'treasure', 'shelter', 'mystery', 'dread']);

export const paletteSchema = z.strictObject({ stone: z.string(), light: z.string(), fog: z.string() });

/** A figure from a command's forecast: the least and the most that it can be, and the words for it. */
const optionFigureSchema = z.strictObject({
  kind: z.enum(['damage', 'harm', 'healing', 'stamina', 'dread']),
  amount: z.tuple([z.number(), z.number()]),
  text: z.string(),
});

const buttonFields = {
  /** Stays the same from one view to the next, so that focus can stay too. */
  id: z.string(),
  label: z.string(),
  detail: z.string(),
  /** A door's sound and air, spelt out. The picture shows them, so a button need not where it is in sight. */
  evidence: z.string().optional(),
  /** The sound of that evidence, which is played as the button is pointed at. */
  heard: z.enum(DOOR_SOUNDS).optional(),
  /** What `detail` leaves to figures. */
  figures: z.array(optionFigureSchema).optional(),
  art: artSchema,
  tone: toneSchema,
  /** The event or the item that it is about. */
  templateId: z.string().optional(),
  /** The Dread that it is sure to add, or to take away. */
  dread: z.number().optional(),
  /** Set where the choice can kill, or costs something that cannot be had back. */
  warning: z.string().nullable(),
  /** Why it cannot be chosen now. It keeps its place, so that the other keys keep their meaning. */
  unavailable: z.string().nullable(),
  /** What a skill does on any turn, where `detail` and `figures` tell of this one. */
  workings: z.string().optional(),
};

export const optionSchema = z.strictObject({ ...buttonFields, command: commandSchema });

/** A second step: what is at stake, line by line, above the options that settle it. */
export const menuSchema = z.strictObject({
  title: z.string(),
  lines: z.array(z.string()),
  options: z.array(optionSchema),
});

export const choiceSchema = z.union([
  /** Against several foes, `aims` holds the option as it is for each. The choice itself is the first. */
  optionSchema.extend({ aims: z.array(optionSchema).optional() }),
  z.strictObject({ ...buttonFields, menu: menuSchema }),
]);

/** A shade is drawn as a hero, dimmed, with a weapon in its hand. */
export const guiseSchema = z.strictObject({
  heroId: z.string(),
  holding: z.string().nullable(),
  art: artSchema,
});

/** A named thing with its explanation: a status, a blessing, a monster's trait. */
export const badgeSchema = z.strictObject({
  id: z.string(),
  label: z.string(),
  explanation: z.string(),
  art: artSchema,
  tone: toneSchema,
  /** It holds for the whole run, so its name need not stay in sight. */
  isLasting: z.boolean().optional(),
});

export const itemViewSchema = z.strictObject({
  id: z.string(),
  templateId: z.string(),
  name: z.string(),
  description: z.string(),
  type: z.enum(ITEM_TYPES),
  rarity: z.enum(RARITIES),
  art: artSchema,
  /** Worth in gold. Null for the starting kit, which is never banked. */
  value: z.number().nullable(),
  properties: z.array(z.string()),
  /** How it differs from what is worn in its slot. */
  comparison: z.array(z.strictObject({ text: z.string(), verdict: z.enum(['better', 'worse']) })),
  actions: z.array(optionSchema),
});

/** What the solver says of a dungeon that a player's pack has a hand in. `unproved` is where it gave up. */
export const proofSchema = z.enum(['pending', 'proved', 'unproved', 'failed']);

export type Art = z.infer<typeof artSchema>;
export type Proof = z.infer<typeof proofSchema>;
export type Tone = z.infer<typeof toneSchema>;
export type Palette = z.infer<typeof paletteSchema>;
export type Option = z.infer<typeof optionSchema>;
export type Menu = z.infer<typeof menuSchema>;
export type Choice = z.infer<typeof choiceSchema>;
export type Badge = z.infer<typeof badgeSchema>;
export type ItemView = z.infer<typeof itemViewSchema>;

export type OptionFigure = z.infer<typeof optionFigureSchema>;
export type GuiseView = z.infer<typeof guiseSchema>;
