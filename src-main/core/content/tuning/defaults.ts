import { z } from 'zod';
import { lootSourcesSchema } from '../schemas/dungeon';
import { reference } from '../schemas/fields';

/** The entries that the engine falls back on, so that it need not know one by name. */
export const defaultsTuningSchema = z.strictObject({
  fallbackMonster: reference('monster').describe('For a combat room whose pool has no basic monster.'),
  fallbackEvent: reference('event').describe('For an event room whose pool is empty.'),
  watcherId: reference('monster').describe('What comes at 100 Dread.'),
  shade: reference('monster')
    .optional()
    .describe('What wears the things lost in a death. Left out, nothing does.'),
  theme: reference('theme').describe('For a dungeon that names none.'),
  hero: reference('hero').describe('Who goes down, unless another is chosen.'),
  title: reference('title').describe('The title screen.'),
  camp: reference('camp').describe('The camp.'),
  keepKey: reference('item').describe('For an overworld that names no key for its keeps.'),
  offBalance: reference('status').describe('What foes begin with, behind a lie that was caught.'),
  startingKit: z.array(reference('item')).describe('For a hero and a dungeon that name no kit.'),
  skillPool: z.array(reference('skill')).default([]).describe('The skills that any hero may be offered.'),
  boonPool: z.array(reference('blessing')).describe('The boons offered at a stair and after an elite.'),
  figures: z
    .partialRecord(
      z.enum(['standard', 'locked', 'ornate', 'opened', 'fire', 'corrupted', 'ashes']),
      reference('figure'),
    )
    .default({})
    .describe('How chests and the fires of a rest are drawn. One that is left out is an emblem.'),
  loot: lootSourcesSchema.describe('The loot tables of a dungeon that names none.'),
});
