import type { ReactNode } from 'react';
import type { FoeView } from '../../../src-shared/views/foe';
import { t } from '../../../src-shared/words';
import { Button, Emblem } from '../../ui';
import { useKeyName } from '../../ui/Glyph';
import type { Aim } from './aim';

/** Names the foe that the choices under it are for, and steps the aim along the row. */
export function AimBar({ foes, aim }: { readonly foes: readonly FoeView[]; readonly aim: Aim }): ReactNode {
  const [previousKey, nextKey] = [useKeyName('aimPrevious'), useKeyName('aimNext')];
  const step = (by: number): void =>
    aim.turnTo(foes.at((foes.indexOf(aim.foe) + by) % foes.length) ?? aim.foe);
  return (
    <div className="aim-bar" role="group" aria-label={t('Aim')}>
      <Button action="aimPrevious" aria-keyshortcuts={previousKey} onClick={() => step(-1)}>
        <span aria-hidden>◄</span>
        <span className="visually-hidden">{t('Aim at the previous foe')}</span>
      </Button>
      <span className="aim-bar__foe" aria-live="polite" aria-atomic>
        <Emblem name="crosshair" tone="treasure" />{' '}
        {t('Aiming at {number}, {name}', { number: aim.foe.number, name: aim.foe.name })}
      </span>
      <Button action="aimNext" aria-keyshortcuts={nextKey} onClick={() => step(1)}>
        <span aria-hidden>►</span>
        <span className="visually-hidden">{t('Aim at the next foe')}</span>
      </Button>
    </div>
  );
}
