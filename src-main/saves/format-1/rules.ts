import { z } from 'zod';
import { baseId } from './lift';
import { statsOf } from './stats';

// Format 1 had its rules in the code, and their figures in combat.json. Here they are as entries.
// They are a record of that release, so they do not follow changes to the base pack.

export const HERO_ID = baseId('delver');
export const OFF_BALANCE_ID = baseId('off_balance');
export const OPENING_ID = baseId('opening');
/** Format 1's journal put healing and Dread down to "the kill", and not to the item that gave them. */
export const KILL_ID = baseId('theKill');

const figure = z.number();

export const combatSchema = z.looseObject({
  hero: z.object({ health: figure, bagSize: figure, unarmedDamage: z.unknown() }),
  stamina: z.object({
    max: figure,
    start: figure,
    perTurn: figure,
    heavyCost: figure,
    dodgeCost: figure,
    guardGain: figure,
  }),
  heavyMultiplier: figure,
  guard: z.object({ damageTaken: figure, damageReturned: figure }),
  statuses: z.object({ poisonDamage: figure, bleedDamage: figure, weaknessDamage: figure }),
});

type Combat = z.infer<typeof combatSchema>;

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function skillsOf({ stamina, heavyMultiplier, guard }: Combat): { readonly id: string }[] {
  const strike = {
    id: baseId('strike'),
    name: 'Strike',
    art: 'broadsword',
    hitLine: 'You strike {foe} for {amount}.',
  };
  const heavy = {
    id: baseId('heavy'),
    name: 'Heavy blow',
    art: 'hammer-drop',
    cost: `${stamina.heavyCost} + self.heavyCost`,
    damage: Number.isInteger(heavyMultiplier)
      ? `roll * ${heavyMultiplier}`
      : `round(roll * ${heavyMultiplier})`,
    pierce: true,
    effects: [{ type: 'interrupt' }],
    hitLine: 'Your heavy blow lands for {amount}.',
  };
  const returned = `-max(0, round(roll * ${guard.damageReturned}) + self.guardDamage)`;
  const raiseGuard = {
    id: baseId('guard'),
    name: 'Guard',
    art: 'round-shield',
    summary: `Takes ${percent(guard.damageTaken)} of each hit, and answers an attack.`,
    aim: 'self',
    first: true,
    effects: [{ type: 'stamina', amount: stamina.guardGain }],
    triggers: [
      { on: 'wounding', amount: `ceil(amount * ${guard.damageTaken})` },
      {
        on: 'enemySkill',
        if: "tagged('attack')",
        effects: [{ type: 'health', target: 'other', amount: returned }],
      },
    ],
    lines: ['You raise your guard.'],
    hitLine: 'Your guard returns {amount}.',
  };
  const dodge = {
    id: baseId('dodge'),
    name: 'Dodge',
    art: 'dodging',
    tags: ['dodge'],
    summary: 'Avoids the first hit. If it comes alone, your next hit is stronger.',
    cost: `${stamina.dodgeCost} + self.dodgeCost`,
    aim: 'self',
    first: true,
    triggers: [
      {
        on: 'taking',
        limit: { turn: 1 },
        amount: 0,
        effects: [{ type: 'status', status: OPENING_ID, if: 'hits == 1' }],
      },
    ],
    lines: ['You throw yourself aside.'],
  };
  return [strike, heavy, raiseGuard, dodge];
}

function statusesOf({ statuses }: Combat): object[] {
  const harm = (amount: number): object[] => [{ type: 'health', target: 'self', amount: -amount }];
  return [
    {
      id: baseId('poison'),
      name: 'Poison',
      art: 'poison-bottle',
      adjective: 'poisoned',
      harmful: true,
      triggers: [{ on: 'acted', effects: harm(statuses.poisonDamage) }],
    },
    {
      id: baseId('bleed'),
      name: 'Bleed',
      art: 'bleeding-wound',
      adjective: 'bleeding',
      harmful: true,
      triggers: [{ on: 'acted', if: "tagged('attack')", effects: harm(statuses.bleedDamage) }],
    },
    {
      id: baseId('weakness'),
      name: 'Weakness',
      art: 'broken-bone',
      adjective: 'weakened',
      harmful: true,
      summary: `Hits deal ${percent(statuses.weaknessDamage)} of their damage.`,
      triggers: [{ on: 'dealing', amount: `round(amount * ${statuses.weaknessDamage})` }],
    },
    {
      id: baseId('stun'),
      name: 'Stun',
      art: 'knocked-out-stars',
      adjective: 'stunned',
      harmful: true,
      summary: 'A monster loses its move. You cannot attack, dodge or flee.',
      forbids: ['move', 'attack', 'dodge', 'flee'],
    },
    {
      id: OFF_BALANCE_ID,
      name: 'Off balance',
      art: 'knocked-out-stars',
      adjective: 'off balance',
      harmful: true,
      summary: 'Caught behind its lie, it loses its move.',
      forbids: ['move'],
    },
    {
      id: OPENING_ID,
      name: 'Opening',
      art: 'sword-wound',
      adjective: 'poised to strike',
      lasts: 'fight',
      summary: 'Your next hit adds your weapon’s damage again.',
      triggers: [
        {
          on: 'dealing',
          amount: 'amount + roll + self.openingDamage',
          effects: [{ type: 'status', status: OPENING_ID, target: 'self', stacks: -999 }],
        },
      ],
    },
  ];
}

export function entriesOfRules(combat: Combat): Record<string, readonly object[]> {
  const skill = skillsOf(combat);
  const { health, unarmedDamage: damage } = combat.hero;
  return {
    hero: [{ id: HERO_ID, name: 'The Delver', health, damage, skills: skill.map(({ id }) => id) }],
    skill,
    status: statusesOf(combat),
    stat: [...statsOf(combat.stamina), { id: KILL_ID, name: 'the kill' }],
  };
}
