import { useState, type ReactNode } from 'react';
import type { CampView } from '../../../src-shared/views/camp';
import { t } from '../../../src-shared/words';
import { Art, ChoiceButton, Emblem, MenuDialog } from '../../ui';
import './contracts.css';

export function ContractsTab({ view: { contracts } }: { readonly view: CampView }): ReactNode {
  const [swappedId, setSwappedId] = useState<string | null>(null);
  const swap = contracts.find(({ id }) => id === swappedId)?.swap;
  return (
    <div className="contracts">
      <p className="contracts__terms plate">
        {t(
          'There is nothing to sign, and nothing to lose. Meet all of a contract’s terms in one run, and it pays.',
        )}
      </p>
      <ul className="contracts__board" aria-label={t('Contracts')}>
        {contracts.map((contract, index) => (
          // By its place, so that the focus stays on a notice whose contract is replaced.
          <li key={index} className="contract plate">
            <h2>
              <Art art={contract.art} tone="treasure" /> {contract.name}
            </h2>
            <p className="contract__asker muted">{contract.description}</p>
            <ul className="contract__terms" aria-label={t('Terms')}>
              {contract.terms.map((term) => (
                <li key={term}>{term}</li>
              ))}
            </ul>
            <p className="contract__reward">
              <Emblem name="two-coins" tone="treasure" /> {contract.reward}
            </p>
            <ChoiceButton index={index} face={contract.swap} onChoose={() => setSwappedId(contract.id)} />
          </li>
        ))}
      </ul>
      {swap && 'menu' in swap && <MenuDialog menu={swap.menu} onClose={() => setSwappedId(null)} />}
    </div>
  );
}
