import { z } from 'zod';

/** Each kind of entry, and the folder of a pack that holds it. */
export const CONTENT_FOLDERS = {
  dungeon: 'dungeons',
  depth: 'depths',
  monster: 'monsters',
  hero: 'heroes',
  skill: 'skills',
  status: 'statuses',
  stat: 'stats',
  item: 'items',
  event: 'events',
  loot: 'loot',
  blessing: 'blessings',
  theme: 'themes',
  figure: 'figures',
  biome: 'biomes',
  wilds: 'wilds',
  achievement: 'achievements',
  work: 'works',
  contract: 'contracts',
  title: 'titles',
  camp: 'camps',
  campaign: 'campaigns',
  person: 'people',
  line: 'lines',
  music: 'music',
} as const;

export type ContentKind = keyof typeof CONTENT_FOLDERS;

export const MAX_FLOORS = 50;
export const MAX_ROOMS_PER_FLOOR = 500;
export const MAX_HITS = 20;
export const MAX_FOES = 4;
/** The fallen keep their places, so a fight that only summons needs an end to its list. */
export const MOST_FOES_EVER = 99;
export const LARGEST_NUMBER = 1_000_000;
/** Of a formula as it is written. The loader holds packs to it, before its ids make it longer. */
export const MAX_FORMULA_LENGTH = 1000;
/** Of operations inside operations. A sum of many terms is as deep as it is long. */
export const MAX_FORMULA_DEPTH = 50;

/** A link to a file of a pack. `art` takes an emblem too. */
export type MediaLink = 'art' | 'image' | 'sound';

export function isMedia(to: string | readonly string[]): to is MediaLink {
  return to === 'art' || to === 'image' || to === 'sound';
}

/** Marks the fields that name something outside their entry, so that they can be found by walking a schema. */
export const linkFields = z.registry<{
  readonly to: ContentKind | readonly ContentKind[] | MediaLink | 'formula' | 'summary';
}>();

export type NameKind = 'flag' | 'counter' | 'tag';

export interface NameUse {
  readonly kind: NameKind;
  readonly use: 'gives' | 'tests';
}

/** Marks the fields that hold a name which all packs share, and which no entry declares. */
export const nameFields = z.registry<NameUse>();

/** Marks the fields that a player reads, and that a pack's `lang/` can therefore translate. */
export const textFields = z.registry<{ readonly isRead: true }>();

/** What a form offers for a text field, so that it need not be typed. */
export type PickSource =
  | { readonly type: 'member'; readonly of: string; readonly orColour?: true }
  | { readonly type: 'colour' }
  | { readonly type: 'pack' };

export const pickFields = z.registry<PickSource>();

/** The most members that a list may have in a pack. The loader holds packs to it; content in a save is not held to it. */
export const listBounds = z.registry<{ readonly most: number }>();

/** A list with a bound that applies when a pack loads, and never when a save opens. */
export function boundedList<Member extends z.ZodType>(member: Member, most = 100): z.ZodArray<Member> {
  const list = z.array(member);
  listBounds.add(list, { most });
  return list;
}

const BARE_ID = /^[a-z0-9_-]{1,100}$/;
const BARE_OR_FULL_ID = /^([a-z0-9_-]{1,100}:)?[a-z0-9_-]{1,100}$/;
const ID_RULE = 'An id is made of a-z, 0-9, _ and -, such as "cave_eel"';

/** An entry's own id: bare in a pack's file, and `pack:id` once it is loaded. */
export const entryId = z.string().regex(BARE_OR_FULL_ID, ID_RULE).describe('Its id, unique in the pack.');

/** The id of a move, a room, a choice or a flag, which no pack's name is put before. */
export const localId = z.string().regex(BARE_ID, ID_RULE);

/** Names a member of the nearest list or record of that name around it, such as one of the floor's `rooms`. */
export function memberOf(list: string): z.ZodString {
  return localId.clone().register(pickFields, { type: 'member', of: list });
}

export function reference(to: ContentKind | readonly ContentKind[]): z.ZodString {
  return z.string().regex(BARE_OR_FULL_ID, ID_RULE).register(linkFields, { to });
}

const STAT_ID = /^([a-z0-9_-]{1,100}:)?[a-zA-Z0-9_-]{1,100}$/;

/** A stat's id may have capitals, as "maxHealth" does. */
export const statId = z
  .string()
  .regex(STAT_ID, ID_RULE)
  .describe('Its id, unique in the pack. It may have capitals.');
export const statReference = z.string().regex(STAT_ID, ID_RULE).register(linkFields, { to: 'stat' });

const tag = z.string().regex(/^[a-zA-Z0-9_-]{1,100}$/, 'A tag is made of letters, digits, _ and -');

export function sharedName(kind: NameKind, use: NameUse['use']): z.ZodString {
  return (kind === 'tag' ? tag : localId).clone().register(nameFields, { kind, use });
}

/** What every kind of entry has. */
export const listing = {
  tags: boundedList(tag).optional().describe('Words of your own, for a selector to find it by.'),
  disabled: z
    .boolean()
    .optional()
    .describe('Takes it out of every pool, shop and list. What a player owns stays. It is not inherited.'),
};

const formula = z.string().min(1).register(linkFields, { to: 'formula' });
export const condition = formula.optional().describe('A formula that must hold.');

export const summary = z
  .string()
  .min(1)
  .max(4000)
  .register(linkFields, { to: 'summary' })
  .optional()
  .describe(
    'Stands on its card in place of the words made from its rules. A formula in braces is filled in.',
  );

function pathTo(to: MediaLink | 'music'): z.ZodString {
  return z.string().min(1).max(300).register(linkFields, { to });
}

/** An emblem's name, or an image: `art/eel.png` in a pack's file, and `pack:art/eel.png` once it is loaded. */
export const art = pathTo('art').describe(
  'A built-in emblem such as "rat", or an image in the pack such as "art/rat.png".',
);

export const backdrop = pathTo('image').optional();
export const sound = pathTo('sound').optional();
/** A `music` entry, or an Ogg file. */
export const music = pathTo('music').optional();

export const name = z
  .string()
  .min(1)
  .max(200)
  .register(textFields, { isRead: true })
  .describe('The name that the player sees.');
export const prose = z.string().max(4000).register(textFields, { isRead: true });
export const lines = z.array(prose.min(1));
export const colour = z
  .string()
  .regex(/^#[0-9a-fA-F]{6}$/, 'A colour is written like "#c08040"')
  .register(pickFields, { type: 'colour' });

export const chance = z.number().min(0).max(1);
export const weight = z.number().min(0).max(LARGEST_NUMBER);
export const floorNumber = z.int().min(1).max(MAX_FLOORS);
export const dreadLevel = z.int().min(0).max(100);

export function whole(lowest = 0, highest = LARGEST_NUMBER): z.ZodInt {
  return z.int().min(lowest).max(highest);
}

export const signed = whole(-LARGEST_NUMBER);

type RangeSchema = z.ZodReadonly<z.ZodTuple<[z.ZodInt, z.ZodInt], null>>;

function rangeOf(number: z.ZodInt): RangeSchema {
  return z
    .tuple([number, number])
    .refine(
      ([lowest, highest]) => lowest <= highest,
      'A range lists its lowest number first, such as [10, 14]',
    )
    .readonly();
}

/** One number, or `[lowest, highest]`. */
export function amountOf(number: z.ZodInt): z.ZodUnion<[z.ZodInt, RangeSchema]> {
  return z.union([number, rangeOf(number)]);
}

/** One number, or a formula. */
export function figureOf<Number extends z.ZodType<number>>(
  number: Number,
): z.ZodUnion<[Number, z.ZodString]> {
  return z.union([number, formula]);
}

/** One number, `[lowest, highest]`, or a formula. */
export function rolledFigureOf(number: z.ZodInt): z.ZodUnion<[z.ZodInt, RangeSchema, z.ZodString]> {
  return z.union([number, rangeOf(number), formula]);
}

/** Reports each member of a list that repeats an earlier member's `key`. */
export function uniqueBy<Key extends string>(
  key: Key,
): (members: readonly Readonly<Record<Key, string | number>>[], context: z.RefinementCtx) => void {
  return (members, context) => {
    const seen = new Set<string | number>();
    members.forEach((member, index) => {
      if (seen.has(member[key])) {
        const message = `This list already has the ${key} ${JSON.stringify(member[key])}`;
        context.addIssue({ code: 'custom', path: [index, key], message });
      }
      seen.add(member[key]);
    });
  };
}
