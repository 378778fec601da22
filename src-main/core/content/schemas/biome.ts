import { z } from 'zod';
import { art, chance, colour, entryId, lines, listing, name, reference } from './fields';

const FLORA = ['grass', 'broadleaf', 'conifer', 'reeds', 'cactus', 'deadwood', 'heather'] as const;

export const biomeSchema = z.strictObject({
  id: entryId,
  name,
  art: art.optional(),
  descriptions: lines.default([]).describe('What the player sees on entering; one is picked for each chunk.'),
  weight: z.number().min(0).max(100).default(1).describe('How much land it claims beside the other biomes.'),
  strongholdFactor: z.number().min(0).max(100).default(1).describe('Multiplies the chance of a stronghold.'),
  mountains: chance.default(0.15).describe('Roughly the share of its land that is mountain.'),
  rivers: chance.default(0.4).describe('How wide its rivers of chasm run, from 0 (none) to 1.'),
  growth: chance.default(0.2).describe('Roughly the share of its open ground that is overgrown.'),
  boulders: chance.default(0.005).describe('The share of its open ground that boulders block.'),
  flora: z.enum(FLORA).default('grass').describe('What its growth is drawn as. Growth never blocks the way.'),
  groundColour: colour.default('#66693a').describe('Open ground.'),
  growthColour: colour.default('#48602f').describe('Trees, reeds and grass.'),
  rockColour: colour.default('#77705f').describe('Mountains and boulders.'),
  chasmColour: colour.default('#16303c').describe('What lies at the bottom of its rivers.'),
  monsterPool: z
    .array(reference('monster'))
    .default([])
    .describe('Basic monsters, besides those of the Wilds.'),
  elitePool: z.array(reference('monster')).default([]).describe('Elites, besides those of the Wilds.'),
  eventPool: z.array(reference('event')).default([]).describe('Wayside events, besides those of the Wilds.'),
  ...listing,
});

export type BiomeTemplate = z.infer<typeof biomeSchema>;
