/** The words that the rules, the commands and the views share. */

export const ROOM_TYPES = [
  'combat',
  'treasure',
  'event',
  'rest',
  'passage',
  'stairwell',
  'threshold',
  'boss',
] as const;
/** The rooms that Dread can lie about, and that a door's sound and air tell of. */
export const WITNESSED_TYPES = ['combat', 'treasure', 'event', 'rest'] as const;
/** Clockwise. */
export const COMPASS_POINTS = [
  'north',
  'northeast',
  'east',
  'southeast',
  'south',
  'southwest',
  'west',
  'northwest',
] as const;
export const DIRECTIONS = [...COMPASS_POINTS, 'up', 'down', 'in', 'out'] as const;
export const ENEMY_TYPES = ['basic', 'elite', 'boss'] as const;
export const RANKS = [...ENEMY_TYPES, 'watcher'] as const;
export const RARITIES = ['common', 'uncommon', 'rare', 'legendary'] as const;
export const GEAR_TYPES = ['weapon', 'armor', 'trinket'] as const;
export const TRINKET_SLOTS = ['trinket', 'trinket2', 'trinket3'] as const;
export const EQUIPMENT_SLOTS = ['weapon', 'armor', ...TRINKET_SLOTS] as const;
export const ITEM_TYPES = [...GEAR_TYPES, 'consumable', 'lockpick', 'valuable', 'key'] as const;
export const DREAD_TIERS = ['calm', 'uneasy', 'shaken', 'terrified', 'breaking'] as const;
export const STANCES = ['lunging', 'flurrying', 'rearing', 'braced', 'chanting'] as const;
export const LIE_KINDS = ['door', 'intent', 'phantom'] as const;
/** A lie that is `revealed` was seen through a keyhole or by bought truth, and so was not paid for. */
export const LIE_FATES = ['caught', 'revealed', 'walkedInto', 'passedBy'] as const;
/** What a figure can be drawn doing. */
export const POSES = [...STANCES, 'striking', 'flinching'] as const;
export const FINISHES = ['solid', 'flat', 'line', 'glow'] as const;
export const OUTCOMES = ['extracted', 'won', 'died', 'abandoned'] as const;

export type RoomType = (typeof ROOM_TYPES)[number];
export type WitnessedType = (typeof WITNESSED_TYPES)[number];
export type LieFate = (typeof LIE_FATES)[number];
export type CompassPoint = (typeof COMPASS_POINTS)[number];
export type Direction = (typeof DIRECTIONS)[number];
export type EnemyType = (typeof ENEMY_TYPES)[number];
export type Rank = (typeof RANKS)[number];
export type Rarity = (typeof RARITIES)[number];
export type GearType = (typeof GEAR_TYPES)[number];
export type EquipmentSlot = (typeof EQUIPMENT_SLOTS)[number];
export type Stance = (typeof STANCES)[number];
export type Pose = (typeof POSES)[number];
export type DreadTier = (typeof DREAD_TIERS)[number];

/** What can be heard at a door, by the two types of room that it fits. */
export const DOOR_SOUNDS = [
  'combatOrTreasure',
  'combatOrEvent',
  'combatOrRest',
  'treasureOrEvent',
  'treasureOrRest',
  'eventOrRest',
] as const;
export type DoorSound = (typeof DOOR_SOUNDS)[number];

/** What happens in a run that has a sound, which a theme may replace. */
export const SOUNDED_CUES = [
  'heroHit',
  'heroHealed',
  'dodged',
  'foeHit',
  'foeHitHard',
  'foeFell',
  'fightBegan',
  'chestOpened',
  'trapSprung',
  'itemGained',
  'gold',
  'dread',
  'walked',
  'descended',
  'foeVanished',
  'shatter',
  'wrongCall',
  'keyhole',
  ...DOOR_SOUNDS,
] as const;

export const INSTRUMENT_TYPES = ['tone', 'bell', 'drum', 'noise'] as const;
export const MUSIC_LAYERS = ['always', 'fight'] as const;

/** The camp's tabs but the first, which is always there. */
export const CAMP_PARTS = [
  'heroes',
  'stash',
  'merchant',
  'works',
  'contracts',
  'bestiary',
  'history',
  'achievements',
] as const;
export type CampPart = (typeof CAMP_PARTS)[number];

/** What the player can answer to an ending's last call. */
export const LAST_ANSWERS = ['called', 'spared'] as const;
export type LastAnswer = (typeof LAST_ANSWERS)[number];

export const PAGE_SCENES = ['dark', 'dawn', 'grave', 'gate', 'camp'] as const;

/** Round the camp's fire, beside the hero's. */
export const SEAT_COUNT = 6;
