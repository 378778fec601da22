/** The modifiers of format 1, as stats. */
export function statsOf(stamina: Readonly<Record<'max' | 'start' | 'perTurn', number>>): object[] {
  return [
    { id: 'base:dreadPerRoom', name: 'Dread for each new room', better: 'lower' },
    { id: 'base:goldFind', name: 'gold found', unit: 'share' },
    { id: 'base:trapSense', name: 'Shows the traps on chests', unit: 'switch' },
    { id: 'base:trueIntents', name: 'Monsters’ health and intents are always true', unit: 'switch' },
    { id: 'base:truePreviews', name: 'No room is disguised or hidden', unit: 'switch' },
    { id: 'base:keyholeCost', name: 'Dread for a keyhole', better: 'lower' },
    { id: 'base:trueWitnesses', name: 'A door’s sound and air are true', unit: 'switch' },
    { id: 'base:damage', name: 'damage' },
    { id: 'base:armor', name: 'armour' },
    { id: 'base:pierce', name: 'armour pierced' },
    { id: 'base:maxHealth', name: 'maximum health' },
    { id: 'base:maxStamina', name: 'maximum stamina', base: stamina.max },
    { id: 'base:startingStamina', name: 'stamina as a fight begins', base: stamina.start },
    { id: 'base:staminaPerTurn', name: 'stamina each turn', base: stamina.perTurn },
    { id: 'base:heavyCost', name: 'stamina for a heavy blow', better: 'lower' },
    { id: 'base:dodgeCost', name: 'stamina for a dodge', better: 'lower' },
    { id: 'base:guardDamage', name: 'damage returned by a guard' },
    { id: 'base:openingDamage', name: 'damage after a clean dodge' },
    {
      id: 'base:damagePerDreadTier',
      name: 'damage for each tier of Dread',
      modifiers: { damage: 'self.damagePerDreadTier * tier' },
    },
    {
      id: 'base:armorPerDreadTier',
      name: 'armour for each tier of Dread',
      modifiers: { armor: 'self.armorPerDreadTier * tier' },
    },
    {
      id: 'base:healOnKill',
      name: 'health for each kill',
      triggers: [
        {
          on: 'kill',
          effects: [{ type: 'health', target: 'self', amount: 'max(1 - self.health, self.healOnKill)' }],
        },
      ],
    },
    {
      id: 'base:dreadOnKill',
      name: 'Dread for each kill',
      better: 'lower',
      triggers: [{ on: 'kill', effects: [{ type: 'dread', amount: 'self.dreadOnKill' }] }],
    },
    {
      id: 'base:healing',
      name: 'healing',
      unit: 'share',
      triggers: [{ on: 'healing', amount: 'round(amount * (1 + self.healing))' }],
    },
    { id: 'base:fleeChance', name: 'chance to flee', unit: 'share' },
  ];
}
