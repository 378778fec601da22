import { z } from 'zod';
import { MOST_LEAGUES } from '../../../../src-shared/commands/wilds';
import { dreadLevel, floorNumber, reference, whole } from './fields';

export const featSchema = z.strictObject({
  type: z.literal('feat').describe('Come back alive from one run that meets every field given.'),
  dungeon: reference(['dungeon', 'wilds']).optional().describe('In this dungeon, or this overworld.'),
  hero: reference('hero').optional().describe('As this hero.'),
  floor: floorNumber.optional().describe('From this floor of a dungeon, or a deeper one.'),
  won: z.literal(true).optional().describe('Past its boss, or out of its last floor where it has none.'),
  kitOnly: z.literal(true).optional().describe('With nothing brought from the stash.'),
  minDread: dreadLevel.optional().describe('With at least this much Dread.'),
  maxDread: dreadLevel.optional().describe('With at most this much Dread.'),
  maxPeakDread: dreadLevel.optional().describe('With Dread never having been above this.'),
  maxHealth: whole(1).optional().describe('With at most this much health left.'),
  minGold: whole().optional().describe('With at least this much gold, after the fee.'),
  minDepth: whole(1, 99).optional().describe('At this depth, or a greater one.'),
  minWager: whole(1).optional().describe('Having brought at least this much worth from the stash.'),
  shade: z.literal(true).optional().describe('Having beaten the shade that waited there.'),
  minLiesCaught: whole(1).optional().describe('Having caught at least this many lies.'),
  minKills: whole(1).optional().describe('Having slain at least this many monsters.'),
  maxKills: whole().optional().describe('Having slain at most this many monsters.'),
  monster: reference('monster').optional().describe('Having slain this monster, or driven off this Watcher.'),
  keepLeagues: whole(1, MOST_LEAGUES)
    .optional()
    .describe("Having opened the cache of a keep at least this many chunks from an overworld's home."),
  newLeagues: whole(1, MOST_LEAGUES)
    .optional()
    .describe('Having entered this many chunks of an overworld that no earlier outing had.'),
});

export type Feat = z.infer<typeof featSchema>;
