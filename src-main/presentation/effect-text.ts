import type { ContentRegistry } from '../core/content/registry';
import type { BlessingTemplate } from '../core/content/schemas/blessing';
import type { Effect } from '../core/content/schemas/effect';
import { describeModifiers } from './modifier-text';
import { counted, percent, signed, theName } from './wording';

function describeEffect(effect: Effect, content: ContentRegistry): string | null {
  switch (effect.type) {
    case 'health':
      return `${signed(effect.amount)} health${effect.target === 'monster' ? ' to the monster' : ''}`;
    case 'stamina':
    case 'gold':
    case 'score':
      return `${signed(effect.amount)} ${effect.type}`;
    case 'dread':
      return `${signed(effect.amount)} Dread`;
    case 'giveItem':
      return `gain ${content.get('item', effect.item).name}`;
    case 'takeItem':
      return `lose ${content.get('item', effect.item).name}`;
    case 'loot':
      return 'loot';
    case 'status':
      return `${effect.status}${effect.target === 'monster' ? ' on the monster' : ''} for ${counted(effect.turns, 'turn')}`;
    case 'cure':
      return effect.target === 'monster' ? 'ends the monster’s statuses' : 'ends your statuses';
    case 'blessing': {
      const blessing = content.get('blessing', effect.blessing);
      return `${blessing.name} (${describeBlessing(blessing, content)})`;
    }
    case 'reveal':
      return [effect.rooms > 0 && `no lies for ${counted(effect.rooms, 'room')}`, effect.map && 'a true map']
        .filter(Boolean)
        .join(', ');
    case 'fight':
      return `a fight with ${theName(content.get('monster', effect.monster).name)}`;
    case 'flag':
    case 'event':
      return null;
  }
}

/** A phrase for each effect that the player would weigh. Where a story leads is left to be found. */
export function describeEffects(effects: readonly Effect[], content: ContentRegistry): string[] {
  return effects.flatMap((effect) => {
    const text = describeEffect(effect, content);
    if (!text) return [];
    return effect.chance === undefined || effect.chance === 1
      ? [text]
      : [`${percent(effect.chance)} chance of ${text}`];
  });
}

export function describeBlessing(blessing: BlessingTemplate, content: ContentRegistry): string {
  const parts = [...describeModifiers(blessing.modifiers), ...describeEffects(blessing.effects, content)];
  return parts.length > 0 ? parts.join(', ') : blessing.description;
}
