import { t } from '../../../src-shared/words';
import { HERO, maxHealthOf } from '../../core/combatant';
import type { Effect } from '../../core/content';
import { boundedDread } from '../../core/dread';
import type { Forecast } from '../../core/engine';
import type { GameEvent } from '../../core/foundation';
import { isCost } from '../cards/effect-worth';
import type { ViewContext } from '../view-context';
import { dangerWarning } from './prospect';

/** Why a gain came to nothing in every outcome, or null where it did not. */
function whyIdle(
  context: ViewContext,
  gain: Effect,
  { outcomes, healing, stamina }: Forecast,
): string | null {
  const { hero, dread } = context.run;
  const never = (happens: (event: GameEvent) => boolean): boolean =>
    !outcomes.some(({ events }) => events.some(happens));
  if ('target' in gain && gain.target !== 'hero') return null;
  switch (gain.type) {
    case 'health':
      if (healing[1] > 0) return null;
      return hero.health >= maxHealthOf(context, HERO)
        ? t('You are unhurt: this would waste it.')
        : t('It cannot heal you now: this would waste it.');
    case 'dread':
      if (!never((event) => event.type === 'DREAD_CHANGED' && event.amount < 0)) return null;
      if (dread.level === 0) return t('You feel no Dread: this would waste it.');
      return dread.level === boundedDread(context, 0)
        ? t('Dread can fall no lower here: this would waste it.')
        : t('It cannot calm you now: this would waste it.');
    case 'stamina':
      return stamina[1] > 0 ? null : t('It can give you no stamina: this would waste it.');
    case 'cure':
      return never(({ type }) => type === 'STATUSES_CURED')
        ? t('Nothing ails you: this would waste it.')
        : null;
    case 'reveal':
      return !gain.map && outcomes.every(({ run }) => run.dread.truthRooms <= dread.truthRooms)
        ? t('Your sight is clear already: this would waste it.')
        : null;
    default:
      return null;
  }
}

/** The danger in a command, or else that all the good of its effects would be lost on the hero. */
export function dangerOrWaste(
  context: ViewContext,
  outlook: Forecast,
  effects: readonly Effect[],
): string | null {
  const reasons = effects
    .filter((effect) => !isCost(effect, context.content))
    .map((gain) => whyIdle(context, gain, outlook));
  const [reason] = reasons;
  return dangerWarning(context, outlook) ?? (reason && reasons.every(Boolean) ? reason : null);
}
