import type { Badge } from '../../src-shared/views/parts';
import type { ContentRegistry } from '../core/content/registry';
import { type Status, STATUSES } from '../core/foundation';
import type { Statuses } from '../core/items';
import { emblem, presentArt } from './art';
import { describeBlessing } from './effect-text';
import { capitalised, counted, percent, sentences } from './wording';

const STATUS_EMBLEMS: Readonly<Record<Status, string>> = {
  poison: 'poison-bottle',
  bleed: 'bleeding-wound',
  weakness: 'broken-bone',
  stun: 'knocked-out-stars',
};

function explainStatus(status: Status, sufferer: 'hero' | 'monster', content: ContentRegistry): string {
  const { poisonDamage, bleedDamage, weaknessDamage } = content.tuning.combat.statuses;
  switch (status) {
    case 'poison':
      return `${poisonDamage} damage after each turn of a fight`;
    case 'bleed':
      return `${bleedDamage} damage after each turn spent attacking`;
    case 'weakness':
      return `Blows deal ${percent(weaknessDamage)} of their damage`;
    case 'stun':
      return sufferer === 'hero' ? 'You can only guard or use an item' : 'It loses its move';
  }
}

export function statusBadges(
  statuses: Statuses,
  sufferer: 'hero' | 'monster',
  content: ContentRegistry,
): Badge[] {
  return STATUSES.flatMap((status): Badge[] => {
    const turns = statuses[status];
    if (!turns) return [];
    const explanation = sentences(
      explainStatus(status, sufferer, content),
      `${counted(turns, 'turn')} left.`,
    );
    const label = `${capitalised(status)} ${turns}`;
    return [{ id: status, label, explanation, art: emblem(STATUS_EMBLEMS[status]), tone: 'danger' }];
  });
}

export function blessingBadges(blessingIds: readonly string[], content: ContentRegistry): Badge[] {
  return [...new Set(blessingIds)].map((id) => {
    const blessing = content.get('blessing', id);
    const count = blessingIds.filter((other) => other === id).length;
    const workings = describeBlessing(blessing, content);
    return {
      id,
      label: count > 1 ? `${blessing.name} ×${count}` : blessing.name,
      explanation: sentences(workings, workings !== blessing.description && blessing.description),
      art: presentArt(blessing.art, blessing.curse ? 'broken-skull' : 'sparkles'),
      tone: blessing.curse ? 'dread' : 'shelter',
    };
  });
}
