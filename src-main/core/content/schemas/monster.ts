import { z } from 'zod';
import { ENEMY_TYPES } from '../../../../src-shared/vocabulary';
import {
  amountOf,
  art,
  boundedList,
  chance,
  entryId,
  figureOf,
  floorNumber,
  lines,
  listing,
  MAX_FOES,
  memberOf,
  music,
  name,
  prose,
  reference,
  sound,
  summary,
  uniqueBy,
  whole,
} from './fields';
import { figure } from './figure';
import { moveSchema } from './skill';
import { modifiers } from './stat';
import { triggers } from './trigger';

const cycle = z.array(memberOf('moves')).min(1).optional();

const phaseSchema = z.strictObject({
  below: chance.describe('It begins when health falls to this share, such as 0.5.'),
  line: prose.default('').describe('The journal line when it begins.'),
  cycle: cycle.describe('Move ids in a fixed order.'),
  moves: cycle.describe('Move ids to pick from by weight, where it has no cycle.'),
  armor: whole().optional().describe("The monster's armour from then on."),
  damageBonus: whole().default(0).describe('Added to each hit in this phase.'),
});

const dropSchema = z.strictObject({
  item: reference('item').describe('The item.'),
  chance: chance.default(1).describe('How likely it is to drop, from 0 to 1.'),
});

export const monsterSchema = z
  .strictObject({
    id: entryId,
    name,
    type: z.enum(ENEMY_TYPES).default('basic').describe('Its rank. A boss cannot be fled.'),
    description: prose.default('').describe('What the bestiary says of it.'),
    summary,
    art: art.optional(),
    figure,
    hp: amountOf(whole(1)).describe('Its health: a number or [lowest, highest].'),
    damage: amountOf(whole()).describe('The damage of a move that names none.'),
    armor: whole().default(0).describe('Taken off each hit that does not pierce.'),
    speed: z
      .enum(['slow', 'normal', 'fast'])
      .default('normal')
      .describe("A fast monster acts before the hero's blow lands. A slow one is easier to flee."),
    minFloor: floorNumber.optional().describe('The first floor on which a pool may place it.'),
    maxFloor: floorNumber.optional().describe('The last floor on which a pool may place it.'),
    moves: z
      .array(moveSchema)
      .superRefine(uniqueBy('id'))
      .default([])
      .describe('With none, it simply attacks.'),
    cycle: cycle.describe('Move ids in a fixed order. Left out, moves are picked by weight.'),
    phases: z.array(phaseSchema).default([]).describe('How it changes as it is hurt.'),
    falseIntents: figureOf(chance)
      .optional()
      .describe("The chance, each turn and at any Dread, that its intent is false. Left out, the tier's."),
    modifiers: modifiers.describe('Its stats.'),
    triggers: triggers.describe('Its own rules.'),
    escort: z
      .array(reference('monster'))
      .max(MAX_FOES - 1)
      .default([])
      .describe('Up to three that fight beside it. They bring no escort of their own.'),
    lines: z
      .strictObject({
        appear: lines.default([]).describe('When the fight begins.'),
        attack: lines.default([]).describe('When it uses a move with no lines of its own.'),
        hurt: lines.default([]).describe('Now and then, when it survives a blow.'),
        death: lines.default([]).describe('When it dies.'),
      })
      .prefault({})
      .describe('Its own journal lines; one of each list is picked.'),
    sounds: z
      .strictObject({
        appear: sound.describe('When it joins a fight.'),
        attack: sound.describe('When it uses a move with no sound of its own.'),
        hurt: sound.describe('When it survives a blow.'),
        death: sound.describe('When it dies.'),
      })
      .prefault({})
      .describe('Its voice.'),
    music: music.describe("Plays while it is fought, in place of the theme's."),
    loot: reference('loot').optional().describe("Its loot table. Left out, the dungeon's for its rank."),
    drops: boundedList(dropSchema).default([]).describe('Items that it drops besides.'),
    inBestiary: z
      .boolean()
      .default(true)
      .describe('False for one that the bestiary should neither count nor show.'),
    score: whole().optional().describe('Points for killing it. Left out, by its rank.'),
    ...listing,
  })
  .superRefine((monster, context) => {
    const known = monster.moves.map((move) => move.id);
    const moveIds = new Set(known);
    const checkMoves = (ids: readonly string[] | undefined, path: PropertyKey[]): void => {
      ids?.forEach((id, index) => {
        if (moveIds.has(id)) return;
        const params = { code: 'unknown-id', given: id, known };
        context.addIssue({
          code: 'custom',
          path: [...path, index],
          message: `It has no move "${id}"`,
          params,
        });
      });
    };
    checkMoves(monster.cycle, ['cycle']);
    monster.phases.forEach((phase, index) => {
      checkMoves(phase.cycle, ['phases', index, 'cycle']);
      checkMoves(phase.moves, ['phases', index, 'moves']);
    });
    if ((monster.minFloor ?? 1) > (monster.maxFloor ?? Infinity)) {
      context.addIssue({
        code: 'custom',
        path: ['maxFloor'],
        message: 'maxFloor cannot be less than minFloor',
      });
    }
  });

export type MonsterPhase = z.infer<typeof phaseSchema>;
export type MonsterTemplate = z.infer<typeof monsterSchema>;
