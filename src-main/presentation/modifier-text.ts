import type { ModifierName, Modifiers } from '../core/content/schemas/modifiers';
import { MODIFIER_NAMES } from '../core/items';
import { signed } from './wording';

interface Wording {
  readonly label: string;
  readonly unit: 'points' | 'share' | 'switch';
  readonly better: 'higher' | 'lower';
}

const points = (label: string, better: Wording['better'] = 'higher'): Wording => ({
  label,
  unit: 'points',
  better,
});
const share = (label: string): Wording => ({ label, unit: 'share', better: 'higher' });
const power = (label: string): Wording => ({ label, unit: 'switch', better: 'higher' });

const WORDINGS: Readonly<Record<ModifierName, Wording>> = {
  damage: points('damage'),
  armor: points('armour'),
  pierce: points('armour pierced'),
  maxHealth: points('maximum health'),
  maxStamina: points('maximum stamina'),
  startingStamina: points('stamina as a fight begins'),
  heavyCost: points('stamina for a heavy blow', 'lower'),
  dodgeCost: points('stamina for a dodge', 'lower'),
  guardDamage: points('damage returned by a guard'),
  openingDamage: points('damage after a clean dodge'),
  damagePerDreadTier: points('damage for each tier of Dread'),
  armorPerDreadTier: points('armour for each tier of Dread'),
  healOnKill: points('health for each kill'),
  dreadOnKill: points('Dread for each kill', 'lower'),
  dreadPerRoom: points('Dread for each new room', 'lower'),
  healing: share('healing'),
  goldFind: share('gold found'),
  fleeChance: share('chance to flee'),
  trapSense: power('Shows the traps on chests'),
  trueIntents: power('Monsters’ health and intents are always true'),
  truePreviews: power('No room is disguised or hidden'),
};

export interface ModifierLine {
  readonly text: string;
  readonly verdict: 'better' | 'worse';
}

function lineFor(name: ModifierName, value: number): ModifierLine {
  const { label, unit, better } = WORDINGS[name];
  const verdict = value > 0 === (better === 'higher') ? 'better' : 'worse';
  if (unit === 'switch') return { text: value > 0 ? label : `Lost: ${label}`, verdict };
  const amount = unit === 'share' ? `${signed(Math.round(value * 100))}%` : signed(value);
  return { text: `${amount} ${label}`, verdict };
}

/** How one set of modifiers differs from another. */
export function compareModifiers(modifiers: Modifiers, against: Modifiers): ModifierLine[] {
  return MODIFIER_NAMES.flatMap((name) => {
    const difference = (modifiers[name] ?? 0) - (against[name] ?? 0);
    return difference === 0 ? [] : [lineFor(name, difference)];
  });
}

export function describeModifiers(modifiers: Modifiers): string[] {
  return compareModifiers(modifiers, {}).map(({ text }) => text);
}
