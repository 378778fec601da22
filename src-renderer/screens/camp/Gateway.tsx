import type { ReactNode } from 'react';
import type { DungeonCard } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import { Art, Emblem } from '../../ui';
import { Figures } from './Figures';

interface GatewayProps {
  readonly dungeon: DungeonCard;
  readonly atRisk: string | null;
}

/** A dungeon as it is seen from camp, in its own light. */
export function Gateway({ dungeon, atRisk }: GatewayProps): ReactNode {
  const { name, description, art, palette, locked, rule, figures, shade, wager } = dungeon;
  const light = { color: locked === null ? palette.light : palette.fog, borderColor: palette.stone };
  return (
    <section className="gateway plate" aria-label={t('About {name}', { name })} tabIndex={0}>
      <div key={dungeon.id} className="gateway__arch" style={light}>
        <Art art={art} />
      </div>
      <h2>{name}</h2>
      <p>{description}</p>
      {rule && <Figures figures={[{ label: rule.name, value: rule.description }]} variant="lines" />}
      <Figures figures={figures} />
      <p className="gateway__terms toned" data-tone={atRisk === null || locked !== null ? 'muted' : 'danger'}>
        <Emblem name={locked === null ? 'knapsack' : 'padlock'} />
        {locked ?? atRisk ?? t('You take only the starting kit.')}
      </p>
      {locked === null && wager !== null && (
        <p className="gateway__terms toned" data-tone="dread">
          <Emblem name="all-seeing-eye" />
          {wager}
        </p>
      )}
      {shade !== null && (
        <p className="gateway__terms toned" data-tone="mystery">
          <Emblem name="shadow-follower" />
          {shade}
        </p>
      )}
    </section>
  );
}
