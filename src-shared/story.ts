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
