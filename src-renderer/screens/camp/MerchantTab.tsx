import type { ReactNode } from 'react';
import type { CampView } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import type { HomeView } from '../../../src-shared/views/game';
import { Actor } from '../../figures/Actor';
import { send } from '../../game';
import { Art, ChoiceButton, Choices, Panel } from '../../ui';
import { Nothing } from './Nothing';
import { Stacks } from './Stacks';

export function MerchantTab({
  view: { merchant },
  home,
}: {
  readonly view: CampView;
  readonly home: HomeView;
}): ReactNode {
  const { wares, offers, sellValuables, restock, buyBack } = merchant;
  return (
    <div className="camp-spread">
      <Panel title={t('For sale')} aside={t('New stock after each run')}>
        <p className="camp-merchant">
          {home.merchant.figure === null ? (
            <Art art={home.merchant.art} />
          ) : (
            <span className="camp-merchant__figure">
              <Actor of={home.merchant.figure} art={home.merchant.art} />
            </span>
          )}
          {home.merchant.greeting && <q>{home.merchant.greeting}</q>}
        </p>
        <Stacks stacks={wares} />
        {restock && (
          <ChoiceButton index={sellValuables ? 1 : 0} face={restock} onChoose={() => send(restock.command)} />
        )}
      </Panel>
      <Panel title={t('Yours to sell')}>
        {sellValuables && <Choices choices={[sellValuables]} />}
        {offers.length > 0 ? (
          <Stacks stacks={offers} />
        ) : (
          <Nothing emblem="swap-bag">{t('Your stash has nothing to spare.')}</Nothing>
        )}
        {buyBack.length > 0 && (
          <>
            <h3>{t('Buy back, until your next run ends')}</h3>
            <Stacks stacks={buyBack} />
          </>
        )}
      </Panel>
    </div>
  );
}
